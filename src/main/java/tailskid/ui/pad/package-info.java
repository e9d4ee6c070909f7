/** The aircraft status pad: a paper form, in sections that other screens can arrange their own way. */
@NullMarked
package tailskid.ui.pad;

import org.jspecify.annotations.NullMarked;
