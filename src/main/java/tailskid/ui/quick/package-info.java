/** What the screens of the quick dogfight and of balloon practice share. */
@NullMarked
package tailskid.ui.quick;

import org.jspecify.annotations.NullMarked;
