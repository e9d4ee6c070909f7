/** What is legal and what the dice mean: flight, gunnery, damage, balloons and ground fire. */
@NullMarked
package tailskid.rules;

import org.jspecify.annotations.NullMarked;
