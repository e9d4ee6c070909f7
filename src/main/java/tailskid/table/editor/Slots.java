package tailskid.table.editor;

import java.util.List;
import tailskid.aircraft.Side;
import tailskid.game.scenario.Flyer;
import tailskid.game.scenario.Force;
import tailskid.game.scenario.GunAllowance;
import tailskid.game.scenario.Mission;
import tailskid.game.scenario.Scenario;
import tailskid.game.scenario.VictoryRule;

/** The places in a scenario that several parts of the editor reach. */
public final class Slots {
    public static final Slot<String> ID = Slot.WHOLE.field("id", Scenario::id);
    public static final Slot<String> NAME = Slot.WHOLE.field("name", Scenario::name);
    public static final Slot<List<VictoryRule>> VICTORY = Slot.WHOLE.field("victory", Scenario::victory);

    private Slots() {}

    public static Slot<Force> force(Side side) {
        return Slot.WHOLE.field(side.id(), scenario -> scenario.force(side));
    }

    public static Slot<String> objective(Side side) {
        return force(side).field("objective", Force::objective);
    }

    public static Slot<GunAllowance> guns(Side side) {
        return force(side).field("guns", Force::guns);
    }

    static Slot<List<Flyer>> aircraft(Side side) {
        return force(side).field("aircraft", Force::aircraft);
    }

    static Slot<List<Force.Mooring>> balloons(Side side) {
        return force(side).field("balloons", Force::balloons);
    }

    static Slot<List<Mission>> missions(Side side) {
        return force(side).field("missions", Force::missions);
    }
}
