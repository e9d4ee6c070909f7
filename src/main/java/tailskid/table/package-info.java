/** A game being played: seats, standing orders, undo and autosave. */
@NullMarked
package tailskid.table;

import org.jspecify.annotations.NullMarked;
