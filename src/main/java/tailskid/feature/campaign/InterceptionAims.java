package tailskid.feature.campaign;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;

/** The objectives and victory conditions of an interception. */
record InterceptionAims(ScheduledMission mission) {
    private static final String ALLIES = Side.ALLIED.id();
    private static final String GERMANS = Side.GERMAN.id();

    String objective(Side side) {
        if (mission.kind() == MissionType.PATROL) {
            return "Down the enemy, or drive him off";
        }
        if (side == Side.GERMAN) {
            return "Stop the mission, and spare your machines";
        }
        // Bombs and strafing count at once, whatever becomes of the flight.
        boolean homeFirst =
                mission.kind().work().filter(Mission.Kind::mustBeBroughtHome).isPresent();
        return mission.title() + (homeFirst ? ", and get home" : ", and spare your machines");
    }

    /**
     * The first rule keeps the result open for as long as the flights can harm each other, since every aircraft and
     * man counts in the campaign even once the mission is settled.
     */
    List<VictoryRule> victory() {
        List<VictoryRule> rules = new ArrayList<>();
        rules.add(rule(
                Winner.DRAW,
                "Fuel runs low with both flights still in the air.",
                gone(ALLIES).negated(),
                gone(GERMANS).negated()));
        if (mission.kind() == MissionType.PATROL) {
            rules.add(rule(Winner.GERMAN, "The patrol has lost more aircraft.", ahead(GERMANS)));
            rules.add(rule(Winner.ALLIED, "The patrol has downed more aircraft.", ahead(ALLIES)));
            rules.add(rule(
                    Winner.ALLIED, "The patrol holds the sky.", gone(ALLIES).negated()));
            rules.add(rule(Winner.GERMAN, "The patrol is driven off."));
        } else {
            Condition done = Condition.that(Condition.Fact.MISSION_DONE, Interception.MISSION);
            rules.add(rule(
                    Winner.ALLIED,
                    "The mission is done, and the Allies have lost no more aircraft than the Germans.",
                    done,
                    ahead(GERMANS).negated()));
            rules.add(rule(Winner.DRAW, "The mission is done, at a price.", done));
            rules.add(rule(Winner.DRAW, "The mission is stopped, at a price.", ahead(ALLIES)));
            rules.add(rule(Winner.GERMAN, "The mission is stopped."));
        }
        return rules;
    }

    /** A patrol is completed by winning its fight. */
    boolean isCompleted(Battle battle) {
        return mission.kind() == MissionType.PATROL
                ? requireNonNull(battle.result()).winner() == Winner.ALLIED
                : battle.task(Interception.MISSION).isDone(battle);
    }

    private static VictoryRule rule(Winner winner, String text, Condition... when) {
        return new VictoryRule(winner, text, List.of(when));
    }

    private static Condition gone(String side) {
        return Condition.that(Condition.Fact.GONE, side);
    }

    private static Condition ahead(String side) {
        return Condition.that(Condition.Fact.AHEAD, side);
    }
}
