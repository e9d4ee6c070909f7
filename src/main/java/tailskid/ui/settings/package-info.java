/** The player's settings, and what they do to the window. */
@NullMarked
package tailskid.ui.settings;

import org.jspecify.annotations.NullMarked;
