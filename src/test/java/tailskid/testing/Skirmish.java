package tailskid.testing;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tailskid.common.Lists;
import tailskid.common.Words;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Cloud;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Weather;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.GunAllowance;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Start;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;

/**
 * Sets up a small game in a line or two.
 *
 * <p>The Germans are "hans", "fritz" and "kurt", and the Allies "tom", "dick" and "harry", in the order given. The side
 * named first moves first. Unless other conditions are given, the first side to get an aircraft home wins.
 */
public final class Skirmish {
    private static final Map<Side, List<String>> NAMES =
            Map.of(Side.GERMAN, List.of("hans", "fritz", "kurt"), Side.ALLIED, List.of("tom", "dick", "harry"));

    private final Map<Side, Roster> sides = Map.of(Side.GERMAN, new Roster(), Side.ALLIED, new Roster());
    private final Map<String, String> lines = new LinkedHashMap<>();
    private final List<VictoryRule> victory = new ArrayList<>();
    private Side first;
    private Rules rules = Stock.RULES;
    private int turnLimit = 30;
    private Weather weather;

    private static final class Roster {
        private final List<Flyer> flyers = new ArrayList<>();
        private final List<Force.Mooring> balloons = new ArrayList<>();
        private final List<Mission> missions = new ArrayList<>();
        private GunAllowance guns = GunAllowance.NONE;

        Force force() {
            return new Force("Get home", flyers, balloons, guns, missions);
        }
    }

    private Skirmish() {}

    public static Skirmish skirmish() {
        return new Skirmish();
    }

    /** One under secret orders. */
    public static Skirmish secretOrders() {
        return skirmish().with(RuleOption.SECRET_ORDERS);
    }

    /** Adds a German aircraft, stated as for {@link Pad}. */
    public Skirmish german(String type, String line) {
        return stated(Side.GERMAN, type, line);
    }

    public Skirmish allied(String type, String line) {
        return stated(Side.ALLIED, type, line);
    }

    /** Adds an aircraft that starts on an edge. It replaces another, unless that is null. */
    public Skirmish arriving(Side side, String type, Start start, String replaces) {
        add(side, type, Rank.NONE, start, replaces);
        return this;
    }

    public Skirmish germanBalloon(String hex, int altitude) {
        sides.get(Side.GERMAN).balloons.add(new Force.Mooring(Hex.of(hex), altitude));
        return this;
    }

    public Skirmish germanGuns(int aa, int mg, int dummy) {
        sides.get(Side.GERMAN).guns = new GunAllowance(aa, mg, dummy);
        return this;
    }

    public Skirmish alliedMission(Mission mission) {
        sides.get(Side.ALLIED).missions.add(mission);
        return this;
    }

    public Skirmish wonBy(Winner winner, Condition... when) {
        victory.add(new VictoryRule(winner, winner.label() + ".", List.of(when)));
        return this;
    }

    public Skirmish with(RuleOption option) {
        return under(rules.with(option));
    }

    public Skirmish under(Rules otherRules) {
        rules = otherRules;
        return this;
    }

    public Skirmish sun(Facing toward) {
        weather = new Weather(toward, requireNonNullElse(weather, Weather.NONE).clouds());
        return this;
    }

    public Skirmish cloud(int base, int top, String... hexes) {
        Weather before = requireNonNullElse(weather, Weather.NONE);
        Cloud cloud = new Cloud(Lists.mapped(List.of(hexes), Hex::of), base, top);
        weather = new Weather(before.sun(), Lists.plus(before.clouds(), cloud));
        return this;
    }

    public Skirmish turnLimit(int turns) {
        turnLimit = turns;
        return this;
    }

    /** The set-up, which holds places, speeds and ranks. Damage and the like appear only in {@link #start}. */
    public Setup setup() {
        Scenario scenario = new Scenario(
                "skirmish",
                "Skirmish",
                null,
                "A test.",
                "A test.",
                null,
                null,
                Stock.BOARD.id(),
                first,
                turnLimit,
                rules.level(),
                rules.options(),
                weather,
                sides.get(Side.ALLIED).force(),
                sides.get(Side.GERMAN).force(),
                victory.isEmpty() ? List.of(firstHome(Side.ALLIED), firstHome(Side.GERMAN)) : victory);
        List<AircraftType> types = scenario.flyers().stream()
                .map(Flyer::type)
                .distinct()
                .map(Stock::type)
                .toList();
        return new Setup(scenario, Stock.BOARD, rules, types);
    }

    public Play start() {
        return start(0);
    }

    public Play start(long seed) {
        Play play = Play.of(setup(), seed);
        lines.forEach(play::restate);
        return play;
    }

    private Skirmish stated(Side side, String type, String line) {
        Aircraft pad = Pad.of(type, line);
        Start start = Start.at(pad.position(), pad.speed() == Flight.ANY_SPEED ? null : pad.speed());
        lines.put(add(side, type, pad.crew().rank(), start, null), line);
        return this;
    }

    private String add(Side side, String type, Rank rank, Start start, String replaces) {
        List<Flyer> flyers = sides.get(side).flyers;
        String id = NAMES.get(side).get(flyers.size());
        String name = Words.capitalised(id);
        flyers.add(new Flyer(id, type, name, name, rank, start, true, replaces));
        first = requireNonNullElse(first, side);
        return id;
    }

    private static VictoryRule firstHome(Side side) {
        return new VictoryRule(
                Winner.of(side),
                "The " + side.plural() + " get home first.",
                List.of(new Condition(Condition.Fact.HOME, side.id(), 1, false)));
    }
}
