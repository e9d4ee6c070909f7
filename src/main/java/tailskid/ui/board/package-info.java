/** The map and what stands on it: views of plain values, which hold no rules. */
@NullMarked
package tailskid.ui.board;

import org.jspecify.annotations.NullMarked;
