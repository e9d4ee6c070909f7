package tailskid.feature.editor;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.GunAllowance;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;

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
