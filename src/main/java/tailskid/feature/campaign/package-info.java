/** Campaigns: rosters, days and missions between games, and their files. */
@NullMarked
package tailskid.feature.campaign;

import org.jspecify.annotations.NullMarked;
