/** The home screen. */
@NullMarked
package tailskid.app.home;

import org.jspecify.annotations.NullMarked;
