/** Aircraft types, and an aircraft's status pad in flight. */
@NullMarked
package tailskid.engine.aircraft;

import org.jspecify.annotations.NullMarked;
