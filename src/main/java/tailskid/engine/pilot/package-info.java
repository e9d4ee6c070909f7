/** Computer players and hints, which work from one side's view alone. */
@NullMarked
package tailskid.engine.pilot;

import org.jspecify.annotations.NullMarked;
