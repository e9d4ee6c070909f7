package tailskid.feature.editor.ui;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import tailskid.engine.map.Hex;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Mission;
import tailskid.feature.editor.Additions;
import tailskid.feature.editor.Draft;
import tailskid.feature.editor.Lens;
import tailskid.feature.editor.MissionPiece;
import tailskid.ui.kit.Parts;

/** Who flies a mission, and against what. */
record MissionForm(Form form, MissionPiece piece) {
    void build() {
        Draft draft = form.draft();
        VBox crews = Parts.column("form-cell", Parts.label("FLOWN BY", "caps"));
        for (Flyer flyer : form.scenario().force(piece.side()).aircraft()) {
            crews.getChildren()
                    .add(form.tick(
                            flyer.callsign() + ", " + draft.type(flyer.type()).name(),
                            Lens.member(piece.aircraft(), flyer.id())));
        }
        form.flag(crews, piece.aircraft());
        form.add(crews);
        Mission mission = piece.lens().in(form.scenario());
        form.add(form.optionalNumber(
                work(mission.kind()) + " needed",
                piece.lens().optional("needed", Mission::needed),
                1,
                "as the rules say"));
        IntStream.range(0, mission.targets().size()).forEach(this::target);
        form.add(Parts.named("add-target", Parts.button("Add a target", () -> new Additions(draft).target(piece))));
        form.add(Parts.paragraph(
                "From two targets or more, the side chooses one in secret. With none, photographs and strafing are of the enemy’s trenches.",
                "note"));
    }

    private void target(int index) {
        Draft draft = form.draft();
        Lens<Mission.Target> target = Lens.item(piece.targets(), index);
        Button mark = Parts.button(
                index == piece.target() ? "Marking on the map" : "Mark on the map",
                () -> draft.select(Optional.of(piece.at(index))),
                "link",
                "add");
        mark.setDisable(index == piece.target());
        Button remove = Parts.button("Take out", () -> piece.removeTarget(draft, index), "link");
        VBox card = Parts.column(
                "form-card",
                form.text("Target " + (index + 1), target.field("name", Mission.Target::name)),
                form.words(
                        () -> target.in(form.scenario()).hexes().stream()
                                .map(Hex::toString)
                                .collect(Collectors.joining(" ")),
                        "note"),
                Parts.row("card-foot", mark, Parts.spring(), remove));
        card.pseudoClassStateChanged(Form.CHOSEN, index == piece.target());
        form.add(card);
    }

    private static String work(Mission.Kind kind) {
        return switch (kind) {
            case PHOTO, STRAFING -> "Hexes";
            case BOMBING -> "Hits";
            case SPOTTING -> "Moves";
        };
    }
}
