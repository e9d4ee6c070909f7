package tailskid.feature.school;

import java.util.List;

/**
 * One thing that the instructor asks for.
 *
 * @param say why it matters
 * @param task what to do, and with which controls
 * @param within how many of the pupil's decisions it may take
 */
public record Exercise(String say, String task, int within, List<FeatCheck> checks) {
    public Exercise {
        checks = List.copyOf(checks);
    }
}
