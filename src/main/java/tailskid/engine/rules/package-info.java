/** What is legal, and what the dice mean. */
@NullMarked
package tailskid.engine.rules;

import org.jspecify.annotations.NullMarked;
