/** The aircraft, scenarios, maps and rules that ship, and the player's own. */
@NullMarked
package tailskid.store.library;

import org.jspecify.annotations.NullMarked;
