package tailskid.feature.campaign.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Skill;
import tailskid.feature.campaign.NameCheck;
import tailskid.feature.campaign.Squadron;
import tailskid.feature.campaign.Staffing;
import tailskid.session.Regulars;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Pickers;
import tailskid.ui.kit.art.Insignia;

/** The boxes in which each squadron of a new campaign is given to a person, or left to the computer. */
final class Commanders extends VBox {
    private final Map<Squadron, TextField> names = new LinkedHashMap<>();
    private Skill skill = Skill.USUAL;

    Commanders(List<Squadron> squadrons, Regulars regulars) {
        List<String> people = regulars.first(2);
        String first = people.get(0);
        getStyleClass().add("commanders");
        squadrons.forEach(
                squadron -> names.put(squadron, Parts.named("commander-" + squadron.id(), Menus.nameField(""))));
        getChildren()
                .addAll(
                        Forms.caps("New campaign: who commands"),
                        Parts.row(
                                "segments",
                                preset("germans", "Germans", "", first),
                                preset("allies", "Allies", first, ""),
                                preset("both", "Two players", first, people.get(1))));
        names.forEach((squadron, name) -> {
            name.setPromptText("The computer");
            getChildren()
                    .addAll(
                            Parts.row(
                                    "mission-head",
                                    Insignia.badge(squadron.side(), 14),
                                    Parts.paragraph(squadron.name(), "strong")),
                            name);
        });
        getChildren()
                .addAll(
                        Parts.paragraph(
                                "Leave a box empty for the computer. Single pilots are given to other players on the roster.",
                                "note"),
                        Forms.line(
                                Parts.label("Computer pilots"),
                                Parts.named(
                                        "skill",
                                        Pickers.menu(
                                                skill,
                                                List.of(Skill.values()),
                                                Skill::label,
                                                chosen -> skill = chosen))));
        fill("", first);
    }

    Optional<String> refusal() {
        return staffing().commanders().stream()
                .flatMap(commander -> NameCheck.refusal(commander.name()).stream())
                .findFirst();
    }

    Staffing staffing() {
        return new Staffing(
                names.entrySet().stream()
                        .filter(box -> !box.getValue().getText().isBlank())
                        .map(box -> new Staffing.Commander(
                                box.getKey().id(), box.getValue().getText().strip()))
                        .toList(),
                skill,
                skill);
    }

    private Node preset(String id, String text, String allied, String german) {
        Callable<Boolean> holds = () -> names.entrySet().stream()
                .allMatch(box -> box.getValue().getText().isBlank()
                        == (box.getKey().side() == Side.ALLIED ? allied : german).isEmpty());
        Observable[] texts =
                names.values().stream().map(TextField::textProperty).toArray(Observable[]::new);
        return Menus.segment(
                "command-" + id, text, Bindings.createBooleanBinding(holds, texts), () -> fill(allied, german));
    }

    private void fill(String allied, String german) {
        names.forEach((squadron, name) -> name.setText(squadron.side() == Side.ALLIED ? allied : german));
    }
}
