/** The quick dogfight: how a table sets one up, the scenario that comes of it, and the evening's scoreboard. */
@NullMarked
package tailskid.table.dogfight;

import org.jspecify.annotations.NullMarked;
