package tailskid.feature.editor;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;

/** Who and what a victory condition can ask about. */
public final class Subjects {
    private Subjects() {}

    /** The sides, then the aircraft, then the missions. */
    public static List<String> all(Scenario scenario) {
        return Stream.of(
                        Arrays.stream(Side.values()).map(Side::id),
                        scenario.flyers().stream().map(Flyer::id),
                        missions(scenario).stream().map(Mission::id))
                .flatMap(ids -> ids)
                .toList();
    }

    /** The facts that can be asked about one of them. */
    public static List<Condition.Fact> facts(String who, Scenario scenario) {
        boolean mission = mission(who, scenario).isPresent();
        boolean side = side(who).isPresent();
        return Arrays.stream(Condition.Fact.values())
                .filter(fact -> switch (fact) {
                    case MISSION_DONE -> mission;
                    case AHEAD, BALLOONS_DESTROYED -> side;
                    case DOWNED, HOME, LEFT_FOR_HOME, GONE, FLED, PILOT_LOST, VICTORIES -> !mission;
                })
                .toList();
    }

    /** Whether a condition can take a count. */
    public static boolean isCounted(Condition condition) {
        return condition.fact() == Condition.Fact.VICTORIES
                || (condition.side().isPresent() && condition.fact() != Condition.Fact.AHEAD);
    }

    /** A lens on a condition's subject. Setting it keeps the fact and the count if they still apply. */
    public static Lens<String> who(Lens<Condition> condition) {
        return condition
                .field("who", Condition::who)
                .setBy((scenario, who) -> condition.change(scenario, old -> {
                    List<Condition.Fact> facts = facts(who, scenario);
                    return fitted(old, facts.contains(old.fact()) ? old.fact() : facts.get(0), who);
                }));
    }

    public static Lens<Condition.Fact> fact(Lens<Condition> condition) {
        return condition
                .field("fact", Condition::fact)
                .setBy((scenario, fact) -> condition.change(scenario, old -> fitted(old, fact, old.who())));
    }

    /** A subject's name, capitalised to begin a sentence. */
    public static String name(String who, Scenario scenario) {
        return side(who)
                .map(side -> "The " + side.plural())
                .or(() -> mission(who, scenario).map(mission -> name(mission, scenario)))
                .or(() -> scenario.flyers().stream()
                        .filter(flyer -> flyer.id().equals(who))
                        .map(Flyer::callsign)
                        .findFirst())
                .orElse("(removed)");
    }

    static List<Mission> missions(Scenario scenario) {
        return Arrays.stream(Side.values())
                .flatMap(side -> scenario.force(side).missions().stream())
                .toList();
    }

    private static String name(Mission mission, Scenario scenario) {
        Side side = scenario.allied().missions().contains(mission) ? Side.ALLIED : Side.GERMAN;
        List<Mission> alike = scenario.force(side).missions().stream()
                .filter(it -> it.kind() == mission.kind())
                .toList();
        String name = "The " + side.adjective() + " " + mission.kind().label().toLowerCase(Locale.ROOT);
        return alike.size() == 1 ? name : name + " no. " + (alike.indexOf(mission) + 1);
    }

    private static Condition fitted(Condition old, Condition.Fact fact, String who) {
        Condition next = new Condition(fact, who, old.atLeast(), old.not());
        return isCounted(next) ? next : new Condition(fact, who, null, old.not());
    }

    private static Optional<Side> side(String who) {
        return Condition.that(Condition.Fact.AHEAD, who).side();
    }

    private static Optional<Mission> mission(String who, Scenario scenario) {
        return missions(scenario).stream()
                .filter(mission -> mission.id().equals(who))
                .findFirst();
    }
}
