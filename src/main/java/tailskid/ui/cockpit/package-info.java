/** The instruments beside the map: the altitude ladder, the throttle and the combat log. */
@NullMarked
package tailskid.ui.cockpit;

import org.jspecify.annotations.NullMarked;
