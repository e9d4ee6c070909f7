package tailskid.feature.school;

import org.jspecify.annotations.Nullable;

/**
 * How a pupil stands in a lesson.
 *
 * @param done how many exercises are passed
 * @param ordersKept how many of the game's orders came before the current exercise
 * @param fault what went wrong with that exercise, if it has failed
 */
public record LessonProgress(
        Lesson lesson, int done, int ordersKept, @Nullable String fault) {
    public boolean isPassed() {
        return done == lesson.exercises().size();
    }

    public Exercise exercise() {
        return lesson.exercises().get(done);
    }
}
