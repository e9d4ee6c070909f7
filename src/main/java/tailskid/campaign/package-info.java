/** Rosters, days and missions between games. Orders go in, and each side sees only its own view. */
@NullMarked
package tailskid.campaign;

import org.jspecify.annotations.NullMarked;
