/** The referee: the sequence of play, orders, events, and each side's view. */
@NullMarked
package tailskid.engine.game;

import org.jspecify.annotations.NullMarked;
