package tailskid.ui.battle;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.rules.Course;
import tailskid.ui.kit.Parts;

/** A path as a row of chips, each with its cost, and an empty chip for each point still to spend. */
final class PathStrip extends HBox {

    private final HBox chips = Parts.row("chips");

    PathStrip(Course course) {
        Aerobatic aerobatic = course.aerobatic();
        for (Course.Leg leg : aerobatic == null ? course.legs() : List.<Course.Leg>of()) {
            add("F", "1", leg.dive() ? "dive" : "forward");
            if (leg.turn() != 0) {
                int hexsides = Math.abs(leg.turn());
                add(
                        (leg.turn() < 0 ? "L" : "R") + (hexsides > 1 ? hexsides : ""),
                        String.valueOf(leg.turnCost()),
                        "turning");
            }
        }
        if (course.leavesTheMap()) {
            add("F", "1", "exit");
        } else {
            IntStream.range(0, course.pointsLeft()).forEach(point -> add("", "", "unspent"));
        }
        Label points = Parts.label(
                aerobatic != null
                        ? aerobatic.label()
                        : course.spent() + " of " + course.speedAndHeight().points() + " MP",
                "strong");
        points.setId("points");
        VBox heading = Parts.column("heading-block", Parts.label("PATH", "caps"), points);
        heading.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(heading, chips);
        getStyleClass().add("path-strip");
    }

    private void add(String letter, String cost, String kind) {
        chips.getChildren().add(Parts.styled(Parts.column("chip", text(letter, "letter"), text(cost, "cost")), kind));
    }

    private static Text text(String text, String styleClass) {
        return Parts.styled(new Text(text), styleClass, "text");
    }
}
