package tailskid.ui.battle;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;

/** A tab for each aircraft, which brings up its status pad. Under initiative they stand in the order of moving. */
final class AircraftTabs extends FlowPane {

    private final Consumer<String> onPicked;

    AircraftTabs(Consumer<String> onPicked) {
        this.onPicked = onPicked;
        getStyleClass().add("roster");
    }

    void show(Battle battle, String shown) {
        List<String> toMove = battle.turnOrder().moveQueue(battle.segment());
        getChildren()
                .setAll(battle.roster().stream()
                        .sorted(Comparator.comparingInt(aircraft -> toMove.indexOf(aircraft.id())))
                        .map(aircraft -> tab(aircraft, shown))
                        .toList());
    }

    private Button tab(Aircraft aircraft, String shown) {
        Button tab = Buttons.choice(
                "tab-" + aircraft.id(),
                aircraft.callsign(),
                aircraft.id().equals(shown),
                () -> onPicked.accept(aircraft.id()));
        tab.getStyleClass().add(aircraft.side().id());
        tab.pseudoClassStateChanged(PseudoClass.getPseudoClass("out"), !aircraft.isFlying());
        return tab;
    }
}
