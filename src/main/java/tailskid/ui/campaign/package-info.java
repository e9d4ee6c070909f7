/** The campaign's screens: paper forms on the table, between the fights. */
@NullMarked
package tailskid.ui.campaign;

import org.jspecify.annotations.NullMarked;
