/** A lesson in progress, without its screen. */
@NullMarked
package tailskid.table.school;

import org.jspecify.annotations.NullMarked;
