/** The referee: the sequence of play, missions and victory. Orders go in, and events come out. */
@NullMarked
package tailskid.game;

import org.jspecify.annotations.NullMarked;
