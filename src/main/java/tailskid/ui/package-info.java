/** The window, with a sub-package for each screen and for the parts that screens share. */
@NullMarked
package tailskid.ui;

import org.jspecify.annotations.NullMarked;
