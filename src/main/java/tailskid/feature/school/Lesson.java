package tailskid.feature.school;

import java.util.List;
import tailskid.engine.game.Setup;

/**
 * A short scenario that a pupil flies for the Allies, one exercise after another.
 *
 * @param seed the dice of a first attempt, chosen to show what the lesson is about
 * @param moral what the instructor says at the end
 */
public record Lesson(Setup setup, long seed, Drill drill, List<Exercise> exercises, String moral) {
    public Lesson {
        exercises = List.copyOf(exercises);
    }

    public String id() {
        return setup.scenario().id();
    }

    public String name() {
        return setup.scenario().name();
    }

    /** The id of the one Allied aircraft. */
    String pupil() {
        return setup.scenario().allied().aircraft().get(0).id();
    }
}
