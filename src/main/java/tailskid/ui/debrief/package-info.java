/** Looking back over a game: the replay, its charts, each side's luck and the costliest moves. */
@NullMarked
package tailskid.ui.debrief;

import org.jspecify.annotations.NullMarked;
