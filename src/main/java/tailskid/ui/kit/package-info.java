/** The theme, and the controls and dialogs that any screen may use. */
@NullMarked
package tailskid.ui.kit;

import org.jspecify.annotations.NullMarked;
