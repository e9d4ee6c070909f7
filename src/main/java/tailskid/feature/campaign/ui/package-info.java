/** The campaign's screens. */
@NullMarked
package tailskid.feature.campaign.ui;

import org.jspecify.annotations.NullMarked;
