package tailskid.feature.editor;

import java.util.List;
import tailskid.engine.map.Hex;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;

/** A victory rule. */
public record RulePiece(int index) implements Piece {
    @Override
    public Lens<VictoryRule> lens() {
        return Lens.item(Lenses.VICTORY, index);
    }

    public Lens<List<Condition>> conditions() {
        return lens().field("when", VictoryRule::when);
    }

    /** Moves it to another index in the order of testing. */
    public void moveTo(Draft draft, int place) {
        draft.change(
                Lenses.VICTORY.change(
                        draft.scenario(), rules -> Lens.edited(rules, copy -> copy.add(place, copy.remove(index)))),
                new RulePiece(place));
    }

    @Override
    public boolean existsIn(Scenario scenario) {
        return index < scenario.victory().size();
    }

    @Override
    public String title(Scenario scenario) {
        return (index + 1) + ". " + lens().in(scenario).winner().label();
    }

    @Override
    public String detail(Draft draft) {
        return lens().in(draft.scenario()).text();
    }

    @Override
    public List<Hex> hexes(Draft draft) {
        return List.of();
    }

    @Override
    public Scenario placed(Draft draft, Hex hex) {
        return draft.scenario();
    }

    @Override
    public String hint(Scenario scenario) {
        return "The first rule whose conditions all hold decides the game.";
    }

    @Override
    public Scenario removed(Scenario scenario) {
        return Lens.remove(scenario, Lenses.VICTORY, index);
    }
}
