/** From a physical design to an aircraft type. */
@NullMarked
package tailskid.workshop;

import org.jspecify.annotations.NullMarked;
