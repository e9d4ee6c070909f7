/** A game's events in words, for the log on screen and for replays. */
@NullMarked
package tailskid.game.log;

import org.jspecify.annotations.NullMarked;
