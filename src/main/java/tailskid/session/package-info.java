/** A game being played, with no window: its host, clients, seats, undo, clock and replay. */
@NullMarked
package tailskid.session;

import org.jspecify.annotations.NullMarked;
