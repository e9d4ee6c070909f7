package tailskid.feature.school.ui;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import tailskid.feature.school.Attempt;
import tailskid.feature.school.LessonProgress;
import tailskid.ui.shell.BattleContext;
import tailskid.ui.shell.WayOut;

/** Watches a lesson: keeps the card up to date, and stops the game when an exercise fails or the last is done. */
final class Instructor implements BattleContext {
    private final FlightSchool school;
    private final Attempt attempt;
    private final InstructorCard card;

    Instructor(FlightSchool school, Attempt attempt, int number) {
        this.school = school;
        this.attempt = attempt;
        this.card = new InstructorCard(number, () -> school.begin(attempt.lesson()), school::leave);
    }

    @Override
    public Optional<Region> companion() {
        return Optional.of(card);
    }

    @Override
    public Optional<Halt> review() {
        LessonProgress progress = attempt.progress();
        Optional<Halt> halt = progress.isPassed()
                ? Optional.of(pass())
                : Optional.ofNullable(progress.fault())
                        .map(fault -> new Halt("Not this time", "Try again", () -> school.fly(attempt.again())));
        card.show(progress);
        return halt;
    }

    @Override
    public void conclude() {
        school.leave();
    }

    @Override
    public boolean isContest() {
        return false;
    }

    @Override
    public List<WayOut> waysOut() {
        return List.of(new WayOut("to-lessons", "Back to the lessons", school::leave));
    }

    private Halt pass() {
        school.pass(attempt.lesson());
        return school.after(attempt.lesson())
                .map(next -> new Halt("Lesson passed", "Next lesson", () -> school.begin(next)))
                .orElseGet(() -> new Halt("Lesson passed", "Finish", school::leave));
    }
}
