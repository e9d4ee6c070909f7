/** The players' manual, set on paper from its Markdown. */
@NullMarked
package tailskid.ui.manual;

import org.jspecify.annotations.NullMarked;
