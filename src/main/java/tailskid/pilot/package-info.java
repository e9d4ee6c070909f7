/** Computer pilots and hints, which see one side's view of a game and nothing more. */
@NullMarked
package tailskid.pilot;

import org.jspecify.annotations.NullMarked;
