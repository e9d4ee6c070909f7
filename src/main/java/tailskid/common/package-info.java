/** Small tools that know nothing of the game. */
@NullMarked
package tailskid.common;

import org.jspecify.annotations.NullMarked;
