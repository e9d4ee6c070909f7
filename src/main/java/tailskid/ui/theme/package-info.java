/** The fonts, the colours and the small controls that every screen shares. */
@NullMarked
package tailskid.ui.theme;

import org.jspecify.annotations.NullMarked;
