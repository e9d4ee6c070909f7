package tailskid.feature.school.ui;

import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.feature.school.Lesson;
import tailskid.feature.school.LessonProgress;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;

/** The paper card over the map, with the current exercise or the instructor's verdict. */
final class InstructorCard extends VBox {
    private final int number;
    private final Label title = Parts.label("", "caps");
    private final HBox pips = Parts.row("pips");
    private final Label verdict = Parts.label("", "subheading");
    private final Label say = Parts.paragraph("");
    private final Label task = Parts.paragraph("", "strong", "plan");

    InstructorCard(int number, Runnable restart, Runnable leave) {
        this.number = number;
        setId("instructor");
        getStyleClass().add("paper");
        getStylesheets().add(Theme.sheet(InstructorCard.class, "school"));
        HBox head = Parts.row(
                "card-head",
                title,
                pips,
                Parts.spring(),
                link("restart-lesson", "Restart", restart),
                link("leave-lesson", "Leave", leave));
        VBox.setVgrow(head, Priority.NEVER);
        getChildren().addAll(head, verdict, say, task);
    }

    void show(LessonProgress progress) {
        Lesson lesson = progress.lesson();
        String fault = progress.fault();
        boolean flying = fault == null && !progress.isPassed();
        title.setText(("Lesson " + number + " · " + lesson.name()).toUpperCase(Locale.ROOT));
        pips.getChildren()
                .setAll(IntStream.range(0, lesson.exercises().size())
                        .mapToObj(nth -> pip(nth, progress.done()))
                        .toList());
        Parts.show(verdict, !flying);
        Parts.show(task, flying);
        if (flying) {
            say.setText(progress.exercise().say());
            task.setText(progress.exercise().task());
        } else {
            verdict.setText(fault == null ? "Well flown" : "Not quite");
            verdict.getStyleClass().setAll("label", "subheading", fault == null ? "good" : "danger");
            say.setText(fault == null ? lesson.moral() : fault);
        }
    }

    private static Node pip(int nth, int done) {
        return Parts.styled(new Region(), "pip", nth < done ? "done" : nth == done ? "in-hand" : "to-come");
    }

    /** It takes no focus, so that Enter still goes to the game. */
    private static Button link(String id, String text, Runnable action) {
        Button link = Parts.named(id, Parts.button(text, action, "link"));
        link.setFocusTraversable(false);
        return link;
    }
}
