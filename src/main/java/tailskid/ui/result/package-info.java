/** The result of a finished game. */
@NullMarked
package tailskid.ui.result;

import org.jspecify.annotations.NullMarked;
