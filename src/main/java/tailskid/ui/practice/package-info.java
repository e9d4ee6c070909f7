/** Balloon practice: the choice of sortie, its card over the map, and its score. */
@NullMarked
package tailskid.ui.practice;

import org.jspecify.annotations.NullMarked;
