package tailskid.feature.school.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tailskid.feature.school.Attempt;
import tailskid.feature.school.Lesson;
import tailskid.feature.school.LessonFile;
import tailskid.feature.school.LogbookFile;
import tailskid.ui.shell.Shell;

/** Leads through the lessons, and keeps the logbook. Lessons are never autosaved. */
final class FlightSchool {
    private final Shell shell;
    private final LogbookFile logbook;

    /** A lazy holder: the lessons are read on first use. */
    private static final class Shipped {
        static final List<Lesson> LESSONS = LessonFile.shipped();
    }

    FlightSchool(Shell shell) {
        this.shell = shell;
        this.logbook = new LogbookFile(shell.library().user());
    }

    /** Such as "2 of 8". */
    String progress() {
        return Shipped.LESSONS.stream().filter(logbook.read()::has).count() + " of " + Shipped.LESSONS.size();
    }

    void showLessons() {
        shell.showDialog(Syllabus.card(Shipped.LESSONS, logbook.read(), this::begin, shell::closeDialog));
    }

    /** Offers the school to someone who has never been offered it. */
    void welcome() {
        if (logbook.exists()) {
            return;
        }
        shell.showDialog(Syllabus.invitation(() -> begin(Shipped.LESSONS.get(0)), shell::closeDialog));
        shell.attempt("Tailskid can keep nothing in your folder", () -> logbook.change(UnaryOperator.identity()));
    }

    void begin(Lesson lesson) {
        fly(Attempt.at(lesson));
    }

    void fly(Attempt attempt) {
        shell.showBattle(attempt.table(), new Instructor(this, attempt, Shipped.LESSONS.indexOf(attempt.lesson()) + 1));
    }

    void pass(Lesson lesson) {
        shell.attempt("Your progress was not saved", () -> logbook.change(now -> now.with(lesson)));
    }

    Optional<Lesson> after(Lesson lesson) {
        return Shipped.LESSONS.stream()
                .skip(Shipped.LESSONS.indexOf(lesson) + 1L)
                .findFirst();
    }

    void leave() {
        shell.showHome();
        showLessons();
    }
}
