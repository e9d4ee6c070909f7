/** What the window offers to screens and features. */
@NullMarked
package tailskid.ui.shell;

import org.jspecify.annotations.NullMarked;
