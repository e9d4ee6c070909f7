/** The planner: a player's choices and their odds, from one side's view. */
@NullMarked
package tailskid.session.plan;

import org.jspecify.annotations.NullMarked;
