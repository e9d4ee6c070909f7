package tailskid.feature.school;

import java.util.List;
import java.util.stream.Stream;

/** The ids of the lessons that a player has passed. */
public record Logbook(List<String> passed) {
    static final Logbook EMPTY = new Logbook(List.of());

    public Logbook {
        passed = passed.stream().distinct().toList();
    }

    public boolean has(Lesson lesson) {
        return passed.contains(lesson.id());
    }

    public Logbook with(Lesson lesson) {
        return new Logbook(
                Stream.concat(passed.stream(), Stream.of(lesson.id())).toList());
    }
}
