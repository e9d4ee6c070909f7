package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Order;
import tailskid.engine.game.Skill;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Play;
import tailskid.testing.Skirmish;

/** Lets a computer pilot make the next decision of a test's game. */
final class PilotFlights {
    private PilotFlights() {}

    /** A fight to the finish, in which leaving loses. */
    static Skirmish toTheDeath() {
        return Skirmish.skirmish()
                .wonBy(Winner.ALLIED, Condition.that(Condition.Fact.GONE, "german"))
                .wonBy(Winner.GERMAN, Condition.that(Condition.Fact.GONE, "allied"));
    }

    static Order decide(Play play, Skill skill) {
        Decision decision = play.decision();
        List<String> aircraft = List.of();
        if (decision instanceof Decision.Fly fly) {
            aircraft = fly.aircraft();
        } else if (decision instanceof Decision.Fire fire) {
            aircraft = fire.aircraft();
        }
        return Pilot.of(skill, 1).decide(play.game().view(decision.side()), aircraft);
    }

    static Play next(Play play, Skill skill) {
        return play.order(decide(play, skill));
    }

    static Play playOut(Play play, Skill skill) {
        while (!play.battle().isOver()) {
            next(play, skill);
        }
        return play;
    }
}
