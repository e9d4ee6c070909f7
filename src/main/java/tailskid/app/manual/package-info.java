/** The manual, as the window shows it. */
@NullMarked
package tailskid.app.manual;

import org.jspecify.annotations.NullMarked;
