/** Balloon practice: the sortie that a seed lays out, its score, and personal bests. */
@NullMarked
package tailskid.table.practice;

import org.jspecify.annotations.NullMarked;
