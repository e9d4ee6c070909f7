/** The quick dogfight: the screen that sets one up, and the evening's scoreboard. */
@NullMarked
package tailskid.ui.dogfight;

import org.jspecify.annotations.NullMarked;
