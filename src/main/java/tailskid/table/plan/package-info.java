/** Planning a move or a gun layout: what a player is shown before committing to it. */
@NullMarked
package tailskid.table.plan;

import org.jspecify.annotations.NullMarked;
