/** The Hangar: every type in the library, to look at, compare, print and share. */
@NullMarked
package tailskid.ui.hangar;

import org.jspecify.annotations.NullMarked;
