/** The proving ground: how a type fares against each opponent at each height, and on its missions. */
@NullMarked
package tailskid.analysis.proving;

import org.jspecify.annotations.NullMarked;
