/** The scenario editor's screen. */
@NullMarked
package tailskid.feature.editor.ui;

import org.jspecify.annotations.NullMarked;
