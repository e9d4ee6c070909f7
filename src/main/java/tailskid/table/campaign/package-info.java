/** A campaign being played: its hand-overs, its planning sheets and the words on its forms. */
@NullMarked
package tailskid.table.campaign;

import org.jspecify.annotations.NullMarked;
