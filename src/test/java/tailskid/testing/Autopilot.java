package tailskid.testing;

import java.util.function.Predicate;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Skill;
import tailskid.engine.pilot.Pilot;
import tailskid.session.SeatPrompt;
import tailskid.session.Table;

/** Plays every seat of a table, the people's too, with a computer pilot. */
public final class Autopilot {

    private Autopilot() {}

    public static Table finish(Table table) {
        return until(table, battle -> false);
    }

    /** Plays until something is so, or the game is over. */
    public static Table until(Table table, Predicate<Battle> stop) {
        while (!table.battle().isOver() && !stop.test(table.battle())) {
            SeatPrompt prompt = table.prompts().get(0);
            Side side = prompt.seat().side();
            Pilot pilot =
                    Pilot.of(Skill.NOVICE, table.saved().record().unstarted().pilotSeed(side));
            table.give(pilot.decide(table.privateView(side), prompt.aircraft())).orThrow();
        }
        return table;
    }
}
