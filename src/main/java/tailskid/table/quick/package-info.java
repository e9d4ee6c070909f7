/** What the quick dogfight and balloon practice share: seeds, names for their games, and the choice of aircraft. */
@NullMarked
package tailskid.table.quick;

import org.jspecify.annotations.NullMarked;
