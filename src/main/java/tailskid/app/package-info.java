/** The window, and the list of features. */
@NullMarked
package tailskid.app;

import org.jspecify.annotations.NullMarked;
