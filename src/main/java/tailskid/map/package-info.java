/** Hexes, facings, labels and terrain. */
@NullMarked
package tailskid.map;

import org.jspecify.annotations.NullMarked;
