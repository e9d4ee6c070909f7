package tailskid.feature.editor;

import java.util.List;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Cloud;
import tailskid.engine.scenario.Scenario;

/** A cloud, whose hexes are painted on the map. */
public record CloudPiece(int index) implements Piece {
    @Override
    public Lens<Cloud> lens() {
        return Lens.item(Lenses.CLOUDS, index);
    }

    /** The scenario with a hex in the cloud or out of it. Its last hex stays, so that it can always be seen. */
    public Scenario painted(Scenario scenario, Hex hex, boolean cloudy) {
        Lens<List<Hex>> hexes = lens().field("hexes", Cloud::hexes);
        List<Hex> now = hexes.in(scenario);
        boolean unchanged = now.contains(hex) == cloudy || (!cloudy && now.size() == 1);
        return unchanged ? scenario : Lens.member(hexes, hex).set(scenario, cloudy);
    }

    @Override
    public boolean existsIn(Scenario scenario) {
        return index < Lenses.CLOUDS.in(scenario).size();
    }

    @Override
    public String title(Scenario scenario) {
        return "Cloud " + (index + 1);
    }

    @Override
    public String detail(Draft draft) {
        Cloud cloud = lens().in(draft.scenario());
        return "From " + Position.metres(cloud.base()) + " to " + Position.metres(cloud.top());
    }

    @Override
    public List<Hex> hexes(Draft draft) {
        return lens().in(draft.scenario()).hexes();
    }

    @Override
    public Scenario placed(Draft draft, Hex hex) {
        return painted(draft.scenario(), hex, !hexes(draft).contains(hex));
    }

    @Override
    public String hint(Scenario scenario) {
        return "Click or drag to paint the cloud; start inside it to rub hexes out. Right-click when you are done.";
    }

    @Override
    public Scenario removed(Scenario scenario) {
        return Lens.remove(scenario, Lenses.CLOUDS, index);
    }
}
