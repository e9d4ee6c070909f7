/** The home screen: scenarios to play, and games to go on with. */
@NullMarked
package tailskid.ui.home;

import org.jspecify.annotations.NullMarked;
