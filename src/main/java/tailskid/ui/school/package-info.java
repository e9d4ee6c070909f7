/** The flight school: its list of lessons, and the instructor who flies along. */
@NullMarked
package tailskid.ui.school;

import org.jspecify.annotations.NullMarked;
