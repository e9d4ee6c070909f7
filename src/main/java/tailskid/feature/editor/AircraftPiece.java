package tailskid.feature.editor;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tailskid.common.UnhandledCase;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Start;

/** An aircraft, its pilot and its start. */
public record AircraftPiece(Side side, int index) implements Piece {
    private static final int USUAL_WIDTH = 9;

    @Override
    public Lens<Flyer> lens() {
        return Lens.item(Lenses.aircraft(side), index);
    }

    public Lens<Start> start() {
        return lens().field("start", Flyer::start);
    }

    /** A lens on its type. Setting it also updates a callsign that only named the old type. */
    public Lens<String> type(Draft draft) {
        Lens<String> type = lens().field("type", Flyer::type);
        Lens<String> callsign = lens().field("callsign", Flyer::callsign);
        return type.setBy((scenario, id) -> {
            Scenario changed = type.set(scenario, id);
            return FreshNames.isStockCallsign(callsign.in(scenario), draft.type(type.in(scenario)))
                    ? callsign.set(changed, FreshNames.callsign(draft.type(id), callsign.set(changed, "")))
                    : changed;
        });
    }

    /**
     * A lens on its entry edge, which is empty if it starts in a hex. Setting it drops the other kind of start's
     * fields.
     */
    public Lens<Optional<Edge>> edge(Board board) {
        return start().optional("edge", Start::edge).setBy((scenario, edge) -> {
            Start old = start().in(scenario);
            if (edge.isEmpty()) {
                Scenario fromTheStart = replaces().set(scenario, Optional.empty());
                return start().set(fromTheStart, Start.at(old.position(board), old.speed()));
            }
            int width = old.isOnAnEdge() ? old.hexes(board).size() : USUAL_WIDTH;
            List<Hex> stretch =
                    stretch(board.along(edge.get()), old.position(board).hex(), width);
            return start().set(scenario, onEdge(old, edge.get(), stretch, board));
        });
    }

    /** How many hexes of its edge it may enter by. */
    public Lens<Integer> width(Board board) {
        return new Lens<>(
                start().path() + ".from",
                scenario -> start().in(scenario).hexes(board).size(),
                (scenario, width) -> start().change(scenario, old -> {
                    Edge edge = requireNonNull(old.edge());
                    return onEdge(
                            old,
                            edge,
                            stretch(board.along(edge), old.position(board).hex(), width),
                            board);
                }));
    }

    public Lens<Optional<String>> replaces() {
        return lens().optional("replaces", Flyer::replaces);
    }

    @Override
    public boolean existsIn(Scenario scenario) {
        return index < scenario.force(side).aircraft().size();
    }

    @Override
    public String title(Scenario scenario) {
        return lens().in(scenario).callsign();
    }

    @Override
    public String detail(Draft draft) {
        Flyer flyer = lens().in(draft.scenario());
        Start start = flyer.start();
        Edge edge = start.edge();
        String place = edge == null ? String.valueOf(start.hex()) : edge.word() + " edge, turn " + start.turn();
        return draft.type(flyer.type()).markedName() + ", " + place;
    }

    @Override
    public List<Hex> hexes(Draft draft) {
        return List.of(start().in(draft.scenario()).position(draft.board()).hex());
    }

    /** One that enters by an edge goes to the nearest edge, with a stretch as wide as before. */
    @Override
    public Scenario placed(Draft draft, Hex hex) {
        Board board = draft.board();
        return start().change(draft.scenario(), old -> {
            if (!old.isOnAnEdge()) {
                return Start.at(new Position(hex, old.position(board).facing(), old.altitude()), old.speed());
            }
            Edge nearest = Collections.min(
                    List.of(Edge.values()), Comparator.comparingInt(edge -> board.distanceTo(edge, hex)));
            return onEdge(
                    old,
                    nearest,
                    stretch(board.along(nearest), hex, old.hexes(board).size()),
                    board);
        });
    }

    @Override
    public String hint(Scenario scenario) {
        return start().in(scenario).isOnAnEdge()
                ? "Click near an edge to move " + title(scenario) + "’s way in."
                : "Drag " + title(scenario) + ", or click a hex to move it there.";
    }

    /** Also takes it out of its missions and clears any replacement of it. Conditions that name it show as problems. */
    @Override
    public Scenario removed(Scenario scenario) {
        String id = lens().in(scenario).id();
        Scenario rest = scenario;
        for (Piece piece : Piece.of(scenario, side)) {
            if (piece instanceof MissionPiece mission) {
                rest = Lens.member(mission.aircraft(), id).set(rest, false);
            } else if (piece instanceof AircraftPiece other) {
                rest = other.replaces().change(rest, replaced -> replaced.filter(it -> !it.equals(id)));
            } else if (!(piece instanceof BalloonPiece)) {
                throw new UnhandledCase(piece);
            }
        }
        return Lens.remove(rest, Lenses.aircraft(side), index);
    }

    private static List<Hex> stretch(List<Hex> along, Hex near, int wanted) {
        int width = Math.max(1, Math.min(along.size(), wanted));
        Hex middle = Collections.min(
                along,
                Comparator.comparingInt(
                        hex -> Math.abs(hex.row() - near.row()) + Math.abs(hex.column() - near.column())));
        int first = Math.max(0, Math.min(along.size() - width, along.indexOf(middle) - width / 2));
        return along.subList(first, first + width);
    }

    private static Start onEdge(Start old, Edge edge, List<Hex> stretch, Board board) {
        boolean whole = stretch.equals(board.along(edge));
        Hex from = whole ? null : stretch.get(0);
        Hex to = whole ? null : stretch.get(stretch.size() - 1);
        return new Start(null, null, edge, from, to, old.altitude(), old.speed(), old.turn(), old.optional());
    }
}
