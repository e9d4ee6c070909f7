/** A scenario as its file describes it: forces, missions and victory conditions. */
@NullMarked
package tailskid.game.scenario;

import org.jspecify.annotations.NullMarked;
