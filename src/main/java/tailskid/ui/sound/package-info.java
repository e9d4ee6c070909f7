/** The game's sounds, which are made by arithmetic and not recorded. */
@NullMarked
package tailskid.ui.sound;

import org.jspecify.annotations.NullMarked;
