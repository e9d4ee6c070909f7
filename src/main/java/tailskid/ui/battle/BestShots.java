package tailskid.ui.battle;

import java.util.ArrayList;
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
import tailskid.common.Words;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.SpeedAndHeight;
import tailskid.session.plan.FiringPass;
import tailskid.session.plan.Prospect;
import tailskid.ui.kit.Parts;

/** The best firing positions over every speed and altitude, as a list to pick from. */
final class BestShots {

    private BestShots() {}

    static List<Node> rows(List<FiringPass> passes, Move planned, Consumer<FiringPass> onPicked) {
        List<Node> rows = new ArrayList<>();
        rows.add(Parts.label(passes.isEmpty() ? "NO SHOT THIS MOVE" : "BEST SHOTS", "caps"));
        for (FiringPass pass : passes) {
            int number = rows.size();
            boolean chosen = pass.forecast().course().move().equals(planned);
            Button row = Buttons.choice("best-shot-" + number, "", chosen, () -> onPicked.accept(pass));
            row.setGraphic(content(number, pass));
            row.setAccessibleText("Best shot " + number + ": " + pass.prospect().target() + ", "
                    + pass.prospect().headline());
            rows.add(Parts.styled(row, "best-shot"));
        }
        return rows;
    }

    private static Node content(int number, FiringPass pass) {
        Prospect prospect = pass.prospect();
        SpeedAndHeight speedAndHeight = pass.speedAndHeight();
        Label figure =
                Parts.label(prospect.balloon() == null ? prospect.headline() + " hits" : prospect.headline(), "worth");
        figure.setMinWidth(Region.USE_PREF_SIZE);
        HBox first =
                Parts.row("line", Parts.label(Words.capitalised(prospect.target()), "strong"), Parts.spring(), figure);
        HBox second = Parts.row(
                "line",
                Parts.label(
                        pass.position().hex() + " · " + Position.metres(speedAndHeight.altitude()) + " · speed "
                                + speedAndHeight.speed(),
                        "note"),
                Parts.spring());
        caution(pass).ifPresent(text -> second.getChildren().add(Parts.label(text, "caution")));
        VBox lines = Parts.column("lines", first, second);
        HBox.setHgrow(lines, Priority.ALWAYS);
        return Parts.row("content", Parts.label(String.valueOf(number), "key-cap"), lines);
    }

    private static Optional<String> caution(FiringPass pass) {
        Prospect.Blaze blaze = pass.prospect().balloon();
        if (pass.speedAndHeight().overdive()) {
            return Optional.of("overdive");
        }
        if (pass.forecast().death() > 0 || (blaze != null && blaze.death() > 0)) {
            return Optional.of("fireball");
        }
        return pass.returnHits() > 0 ? Optional.of("under fire") : Optional.empty();
    }
}
