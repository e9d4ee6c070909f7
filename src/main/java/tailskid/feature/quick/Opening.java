package tailskid.feature.quick;

import tailskid.engine.aircraft.Side;
import tailskid.engine.rules.Weather;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Scenario;

/** How a dogfight begins. */
public enum Opening {
    HEAD_ON("Head-on", "Two patrols meet over the lines, in a clear sky and on equal terms."),
    BOUNCE("Out of the sun", "One patrol comes down behind the other, with the sun at its back. A toss says which."),
    MELEE("Among clouds", "Friend and foe are already mixed up, circling among clouds that can hide them.");

    private final String label;
    private final String summary;

    Opening(String label, String summary) {
        this.label = label;
        this.summary = summary;
    }

    /** The one that a dogfight's scenario was written for. Its sky tells. */
    static Opening of(Scenario scenario) {
        Weather weather = scenario.weather();
        if (weather == null) {
            return HEAD_ON;
        }
        return weather.clouds().isEmpty() ? BOUNCE : MELEE;
    }

    public String label() {
        return label;
    }

    public String summary() {
        return summary;
    }

    Disposition disposition(StartingLines lines, Side first) {
        return switch (this) {
            case HEAD_ON -> lines;
            case BOUNCE -> new Bounce(lines, first);
            case MELEE -> new Melee(lines);
        };
    }

    /** The height that was chosen for an aircraft of a scenario with this opening. */
    int chosenHeight(Scenario scenario, Side side, Flyer flyer) {
        return flyer.start().altitude() + (this == BOUNCE ? Bounce.drop(side, scenario.first()) : 0);
    }
}
