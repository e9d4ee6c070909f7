package tailskid.feature.editor.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tailskid.common.Words;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Start;
import tailskid.feature.editor.AircraftPiece;
import tailskid.feature.editor.Draft;
import tailskid.feature.editor.Lens;
import tailskid.feature.editor.Subjects;

/** An aircraft's type, its pilot, and where and when it starts. */
record AircraftForm(Form form, AircraftPiece piece) {
    void build() {
        Draft draft = form.draft();
        Lens<Flyer> flyer = piece.lens();
        form.add(form.menu("Type", piece.type(draft), this::types, this::typeName));
        form.add(form.text("Pilot", flyer.field("pilot", Flyer::pilot)));
        form.add(
                form.text("Callsign", flyer.field("callsign", Flyer::callsign)),
                form.menu(
                        "Rank",
                        flyer.field("rank", Flyer::rank),
                        () -> List.of(Rank.values()),
                        rank -> rank == Rank.NONE ? "None" : Words.capitalised(rank.label())));
        form.add(
                Inspector.altitude(form, piece.start().field("altitude", Start::altitude)),
                form.optionalNumber(
                        "Speed",
                        piece.start().optional("speed", Start::speed),
                        draft.type(flyer.in(form.scenario()).type()).minSpeed(),
                        "any"));
        form.add(form.menu(
                "Starts",
                piece.edge(draft.board()),
                () -> orNone(Stream.of(Edge.values())),
                edge -> edge.map(it -> "On the " + it.word() + " edge").orElse("In a hex on the map")));
        if (piece.start().in(form.scenario()).isOnAnEdge()) {
            arrival();
        } else {
            List<Optional<Facing>> compass = Stream.of(Facing.W, Facing.NW, Facing.NE, Facing.E, Facing.SE, Facing.SW)
                    .map(Optional::of)
                    .toList();
            form.add(form.segments(
                    "Facing",
                    piece.start().optional("facing", Start::facing),
                    compass,
                    facing -> facing.orElseThrow().name()));
        }
        form.add(form.tick("May fire at balloons", flyer.field("mayFireAtBalloons", Flyer::mayFireAtBalloons)));
    }

    private void arrival() {
        form.add(
                form.number("Arrives in turn", piece.start().field("turn", Start::turn), 1, 1),
                form.number("Hexes of edge", piece.width(form.draft().board()), 1, 1));
        form.add(form.menu(
                "Comes",
                piece.replaces(),
                this::comrades,
                id -> id.map(it -> "Once " + Subjects.name(it, form.scenario()) + " is downed")
                        .orElse("In any case")));
        form.add(form.tick("May wait, and enter later", piece.start().field("optional", Start::optional)));
    }

    private List<Optional<String>> comrades() {
        String own = piece.lens().in(form.scenario()).id();
        return orNone(form.scenario().force(piece.side()).aircraft().stream()
                .map(Flyer::id)
                .filter(id -> !id.equals(own)));
    }

    /** Its own side's first, and the enemy's after them. */
    private List<String> types() {
        return form.draft().types().stream()
                .sorted(Comparator.comparing((AircraftType type) -> type.side() != piece.side())
                        .thenComparing(AircraftType::name))
                .map(AircraftType::id)
                .toList();
    }

    private String typeName(String id) {
        AircraftType type = form.draft().type(id);
        Stream<String> work = type.roles().stream().flatMap(role -> switch (role) {
            case BOMBER -> Stream.of("bombs");
            case RECONNAISSANCE -> Stream.of("camera");
            case SCOUT, GROUND_ATTACK -> Stream.empty();
        });
        return Stream.concat(Stream.of(type.markedName()), work).collect(Collectors.joining(", "));
    }

    private static <T> List<Optional<T>> orNone(Stream<T> choices) {
        return Stream.concat(Stream.of(Optional.<T>empty()), choices.map(Optional::of))
                .toList();
    }
}
