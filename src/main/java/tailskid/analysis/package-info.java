/** Games that the computer plays by itself, singly and in batches, and what a finished game can teach. */
@NullMarked
package tailskid.analysis;

import org.jspecify.annotations.NullMarked;
