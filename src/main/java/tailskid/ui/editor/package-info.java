/** The scenario editor's screen. */
@NullMarked
package tailskid.ui.editor;

import org.jspecify.annotations.NullMarked;
