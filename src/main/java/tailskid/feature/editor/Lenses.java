package tailskid.feature.editor;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.GunAllowance;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;

/** The lenses that several parts of the editor share. */
public final class Lenses {
    static final Lens<String> ID = Lens.WHOLE.field("id", Scenario::id);
    public static final Lens<String> NAME = Lens.WHOLE.field("name", Scenario::name);
    public static final Lens<List<VictoryRule>> VICTORY = Lens.WHOLE.field("victory", Scenario::victory);

    private Lenses() {}

    public static Lens<Force> force(Side side) {
        return Lens.WHOLE.field(side.id(), scenario -> scenario.force(side));
    }

    public static Lens<String> objective(Side side) {
        return force(side).field("objective", Force::objective);
    }

    public static Lens<GunAllowance> guns(Side side) {
        return force(side).field("guns", Force::guns);
    }

    static Lens<List<Flyer>> aircraft(Side side) {
        return force(side).field("aircraft", Force::aircraft);
    }

    static Lens<List<Force.Mooring>> balloons(Side side) {
        return force(side).field("balloons", Force::balloons);
    }

    static Lens<List<Mission>> missions(Side side) {
        return force(side).field("missions", Force::missions);
    }
}
