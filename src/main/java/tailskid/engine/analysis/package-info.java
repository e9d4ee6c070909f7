/** Batches of games, duels, and the figures of a debrief. */
@NullMarked
package tailskid.engine.analysis;

import org.jspecify.annotations.NullMarked;
