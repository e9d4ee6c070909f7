/** Scenarios as data: forces, starts, missions and victory conditions. */
@NullMarked
package tailskid.engine.scenario;

import org.jspecify.annotations.NullMarked;
