/** Public events in order, and in words. */
@NullMarked
package tailskid.engine.log;

import org.jspecify.annotations.NullMarked;
