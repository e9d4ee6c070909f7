package tailskid.feature.editor;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.Scenario;

/** A balloon. */
public record BalloonPiece(Side side, int index) implements Piece {
    @Override
    public Lens<Force.Mooring> lens() {
        return Lens.item(Lenses.balloons(side), index);
    }

    @Override
    public boolean existsIn(Scenario scenario) {
        return index < scenario.force(side).balloons().size();
    }

    @Override
    public String title(Scenario scenario) {
        return "Balloon " + lens().in(scenario).hex();
    }

    @Override
    public String detail(Draft draft) {
        return "At " + Position.metres(lens().in(draft.scenario()).altitude());
    }

    @Override
    public List<Hex> hexes(Draft draft) {
        return List.of(lens().in(draft.scenario()).hex());
    }

    @Override
    public Scenario placed(Draft draft, Hex hex) {
        return lens().field("hex", Force.Mooring::hex).set(draft.scenario(), hex);
    }

    @Override
    public String hint(Scenario scenario) {
        return "Drag the balloon, or click a hex to move it there.";
    }

    @Override
    public Scenario removed(Scenario scenario) {
        return Lens.remove(scenario, Lenses.balloons(side), index);
    }
}
