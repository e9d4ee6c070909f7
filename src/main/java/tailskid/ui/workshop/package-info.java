/** The workshop screen: a design's controls, plan view and pad, and its proving ground. */
@NullMarked
package tailskid.ui.workshop;

import org.jspecify.annotations.NullMarked;
