/** From a physical design to an aircraft type, and the files of both. */
@NullMarked
package tailskid.feature.workshop;

import org.jspecify.annotations.NullMarked;
