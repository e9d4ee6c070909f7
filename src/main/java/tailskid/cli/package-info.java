/** The commands, and starting the window. */
@NullMarked
package tailskid.cli;

import org.jspecify.annotations.NullMarked;
