/** Aircraft types, guns, maneuver schedules and an aircraft's state in flight. */
@NullMarked
package tailskid.aircraft;

import org.jspecify.annotations.NullMarked;
