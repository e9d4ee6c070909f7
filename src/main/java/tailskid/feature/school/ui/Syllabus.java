package tailskid.feature.school.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.feature.school.Lesson;
import tailskid.feature.school.Logbook;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;

/** The school's two dialogs: its invitation, and its list of lessons. */
final class Syllabus {
    private Syllabus() {}

    static Region invitation(Runnable accept, Runnable decline) {
        return Dialogs.card(
                "New to Tailskid?",
                Parts.paragraph(
                        "Flight school teaches the game on the real map, in eight lessons of about two minutes each. "
                                + "It stays on the home screen, should you prefer to come back to it."),
                Parts.named("decline-school", Parts.button("Not now", decline)),
                Parts.named("accept-school", Parts.button("Take the first lesson", accept, "primary")));
    }

    static Region card(List<Lesson> lessons, Logbook logbook, Consumer<Lesson> begin, Runnable close) {
        VBox rows = Parts.column("syllabus");
        rows.getStylesheets().add(Theme.sheet(Syllabus.class, "school"));
        Optional<Lesson> next =
                lessons.stream().filter(lesson -> !logbook.has(lesson)).findFirst();
        for (Lesson lesson : lessons) {
            boolean passed = logbook.has(lesson);
            Button fly = Parts.named(
                    "lesson-" + lesson.id(), Parts.button(passed ? "Fly again" : "Fly", () -> begin.accept(lesson)));
            fly.setAccessibleText(fly.getText() + ": " + lesson.name());
            if (next.equals(Optional.of(lesson))) {
                fly.getStyleClass().add("primary");
            }
            rows.getChildren().add(row(lesson, lessons.indexOf(lesson) + 1, passed, fly));
        }
        return Dialogs.card(
                next.isPresent() ? "Flight school" : "Flight school: you have your wings",
                rows,
                Parts.keyButton("Close", "Esc", close));
    }

    private static Node row(Lesson lesson, int number, boolean passed, Button fly) {
        VBox words = new VBox(
                Parts.label(lesson.name(), "subheading"),
                Parts.paragraph(lesson.setup().scenario().summary(), "note"));
        HBox.setHgrow(words, Priority.ALWAYS);
        Label mark = Parts.label("PASSED", "caps", "passed");
        Parts.show(mark, passed);
        return Parts.row("lesson", Parts.label(String.valueOf(number), "lesson-number"), words, mark, fly);
    }
}
