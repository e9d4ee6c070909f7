/** The proving ground, which tries an aircraft type in batches of games. */
@NullMarked
package tailskid.feature.workshop.proving;

import org.jspecify.annotations.NullMarked;
