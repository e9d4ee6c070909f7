/** The lessons of the flight school: a scenario, what the enemy does in it, and what the pupil must do. */
@NullMarked
package tailskid.game.lesson;

import org.jspecify.annotations.NullMarked;
