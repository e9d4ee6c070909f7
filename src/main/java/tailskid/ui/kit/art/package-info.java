/** Drawings of aircraft, balloons and insignia. */
@NullMarked
package tailskid.ui.kit.art;

import org.jspecify.annotations.NullMarked;
