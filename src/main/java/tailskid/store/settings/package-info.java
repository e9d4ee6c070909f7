/** The player's settings. */
@NullMarked
package tailskid.store.settings;

import org.jspecify.annotations.NullMarked;
