/** The battle screen: the board and its instruments, and a mode for each kind of decision. */
@NullMarked
package tailskid.ui.battle;

import org.jspecify.annotations.NullMarked;
