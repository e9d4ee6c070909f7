/** Hexes, facings and terrain. */
@NullMarked
package tailskid.engine.map;

import org.jspecify.annotations.NullMarked;
