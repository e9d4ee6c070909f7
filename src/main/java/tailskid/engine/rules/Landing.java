package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Health;
import tailskid.engine.map.Ground;

/** A forced landing about to be made. */
public record Landing(RuleTables.LandingTable table, List<Modifier> modifiers) {

    public static Landing of(Aircraft aircraft, Ground ground, Rules rules) {
        RuleTables.LandingTable table = rules.tables().landing();
        List<Modifier> modifiers = new ArrayList<>();
        if (aircraft.crew().pilot() == Health.WOUNDED) {
            modifiers.add(new Modifier(table.woundedPilot(), Modifier.Reason.WOUNDED_PILOT));
        }
        if (ground == Ground.NO_MANS_LAND) {
            modifiers.add(new Modifier(table.noMansLand(), Modifier.Reason.NO_MANS_LAND));
        }
        return new Landing(table, List.copyOf(modifiers));
    }

    /** What befalls the crew. Anything but unhurt also wrecks the aircraft. */
    public Health outcome(Roll roll) {
        int score = roll.total() + Modifier.total(modifiers);
        if (score >= table.killedFrom()) {
            return Health.KILLED;
        }
        return score >= table.wreckedFrom() ? Health.WOUNDED : Health.UNHURT;
    }

    public double chanceOf(Health outcome) {
        return IntStream.rangeClosed(1, 6)
                        .filter(face -> outcome(Roll.of(face)) == outcome)
                        .count()
                / 6.0;
    }
}
