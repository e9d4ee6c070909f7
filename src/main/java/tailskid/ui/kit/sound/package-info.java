/** Synthesised sound effects. */
@NullMarked
package tailskid.ui.kit.sound;

import org.jspecify.annotations.NullMarked;
