package tailskid.feature.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;

/** Ready-made victory rules, with the objectives that go with them. */
public record VictorySet(String name, String alliedObjective, String germanObjective, List<VictoryRule> rules) {
    /** The sets that suit a scenario's forces. */
    public static List<VictorySet> offered(Scenario scenario) {
        List<VictorySet> sets = new ArrayList<>(List.of(dogfight(scenario)));
        for (Side side : Side.values()) {
            if (!scenario.force(side).missions().isEmpty()) {
                sets.add(missions(side, scenario));
            }
            if (!scenario.force(side.enemy()).balloons().isEmpty()) {
                sets.add(raid(
                        side,
                        "Balloon raid",
                        "Burn every balloon",
                        List.of(Condition.that(
                                Condition.Fact.BALLOONS_DESTROYED, side.enemy().id())),
                        scenario));
            }
            sets.add(raid(
                    side,
                    "Hunt",
                    "Score a victory",
                    List.of(Condition.that(Condition.Fact.VICTORIES, side.id())),
                    scenario));
        }
        return sets;
    }

    public Scenario appliedTo(Scenario scenario) {
        Scenario ruled = Lenses.VICTORY.set(scenario, rules);
        return Lenses.objective(Side.GERMAN)
                .set(Lenses.objective(Side.ALLIED).set(ruled, alliedObjective), germanObjective);
    }

    static VictorySet dogfight(Scenario scenario) {
        List<VictoryRule> rules = new ArrayList<>();
        for (Side side : Side.values()) {
            rules.add(
                    Wording.rule(Winner.of(side), List.of(Condition.that(Condition.Fact.AHEAD, side.id())), scenario));
        }
        for (Side side : Side.values()) {
            List<Condition> holdsTheSky = List.of(
                    Condition.that(Condition.Fact.GONE, side.enemy().id()),
                    Condition.that(Condition.Fact.GONE, side.id()).negated());
            rules.add(Wording.rule(Winner.of(side), holdsTheSky, scenario));
        }
        rules.add(Wording.rule(Winner.DRAW, List.of(), scenario));
        String objective = "Down more than you lose, or hold the sky";
        return new VictorySet("Dogfight: down more, or hold the sky", objective, objective, rules);
    }

    private static VictorySet missions(Side side, Scenario scenario) {
        List<Condition> done = scenario.force(side).missions().stream()
                .map(mission -> Condition.that(Condition.Fact.MISSION_DONE, mission.id()))
                .toList();
        return raid(side, "Mission", "Do the mission", done, scenario);
    }

    /** One side must do something and bring an aircraft home. The other has only to stop it. */
    private static VictorySet raid(Side side, String name, String aim, List<Condition> work, Scenario scenario) {
        List<Condition> when =
                Lens.edited(work, all -> all.add(new Condition(Condition.Fact.HOME, side.id(), 1, false)));
        String attack = aim + ", then get home";
        String defence = "Stop the " + side.plural() + ", or keep them from home";
        return new VictorySet(
                name + ": the " + side.plural() + " " + attack.toLowerCase(Locale.ROOT),
                side == Side.ALLIED ? attack : defence,
                side == Side.GERMAN ? attack : defence,
                List.of(
                        Wording.rule(Winner.of(side), when, scenario),
                        Wording.rule(Winner.of(side.enemy()), List.of(), scenario)));
    }
}
