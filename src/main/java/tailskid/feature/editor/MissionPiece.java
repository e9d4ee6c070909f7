package tailskid.feature.editor;

import java.util.List;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;

/**
 * A mission.
 *
 * @param target the index of the target that a click on the map changes
 */
public record MissionPiece(Side side, int index, int target) implements Piece {
    @Override
    public Lens<Mission> lens() {
        return Lens.item(Lenses.missions(side), index);
    }

    public Lens<List<String>> aircraft() {
        return lens().field("aircraft", Mission::aircraft);
    }

    public Lens<List<Mission.Target>> targets() {
        return lens().field("targets", Mission::targets);
    }

    public MissionPiece at(int otherTarget) {
        return new MissionPiece(side, index, otherTarget);
    }

    public void removeTarget(Draft draft, int which) {
        draft.change(Lens.remove(draft.scenario(), targets(), which), at(0));
    }

    /** The hexes of all its targets. */
    public List<Hex> ground(Draft draft) {
        Mission mission = lens().in(draft.scenario());
        return mission.targets().isEmpty() && isAlongALine(mission.kind())
                ? side.enemy().trench(draft.board()).hexes()
                : mission.targets().stream().flatMap(it -> it.hexes().stream()).toList();
    }

    /** Whether the selected target is a line of hexes, which clicks draw, and not a single hex, which they move. */
    public boolean drawsALine(Scenario scenario) {
        return hasTarget(scenario) && isAlongALine(lens().in(scenario).kind());
    }

    static boolean isAlongALine(Mission.Kind kind) {
        return kind == Mission.Kind.PHOTO || kind == Mission.Kind.STRAFING;
    }

    @Override
    public boolean existsIn(Scenario scenario) {
        return index < scenario.force(side).missions().size() && (target == 0 || hasTarget(scenario));
    }

    @Override
    public String title(Scenario scenario) {
        return lens().in(scenario).kind().label();
    }

    @Override
    public String detail(Draft draft) {
        List<Mission.Target> targets = targets().in(draft.scenario());
        return switch (targets.size()) {
            case 0 -> "The " + side.enemy().adjective() + " trenches";
            case 1 -> Words.capitalised(targets.get(0).name());
            default -> "One of " + targets.size() + " targets, in secret";
        };
    }

    @Override
    public List<Hex> hexes(Draft draft) {
        return hasTarget(draft.scenario()) ? targetHexes().in(draft.scenario()) : List.of();
    }

    @Override
    public Scenario placed(Draft draft, Hex hex) {
        Scenario scenario = draft.scenario();
        if (drawsALine(scenario)) {
            return Lens.member(targetHexes(), hex).change(scenario, held -> !held);
        }
        return hasTarget(scenario) ? targetHexes().set(scenario, List.of(hex)) : scenario;
    }

    @Override
    public String hint(Scenario scenario) {
        if (!hasTarget(scenario)) {
            return "Add a target to mark it on the map.";
        }
        String name = targets().in(scenario).get(target).name();
        return drawsALine(scenario)
                ? "Click hexes to add them to " + name + ", or to take them out."
                : "Drag " + name + ", or click a hex to move it there.";
    }

    @Override
    public Scenario removed(Scenario scenario) {
        return Lens.remove(scenario, Lenses.missions(side), index);
    }

    private boolean hasTarget(Scenario scenario) {
        return target < targets().in(scenario).size();
    }

    private Lens<List<Hex>> targetHexes() {
        return Lens.item(targets(), target).field("hexes", Mission.Target::hexes);
    }
}
