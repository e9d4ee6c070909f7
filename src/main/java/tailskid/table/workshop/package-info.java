/** What the Hangar and the workshop show and do, without a window. */
@NullMarked
package tailskid.table.workshop;

import org.jspecify.annotations.NullMarked;
