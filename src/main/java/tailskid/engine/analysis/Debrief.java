package tailskid.engine.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Step;
import tailskid.engine.log.Transition;
import tailskid.engine.rules.Shot;

/**
 * The figures of a game, finished or not. They come from public events alone, and are quick to find. The costliest
 * moves take longer: see {@link Mistake}.
 *
 * @param traces one for each aircraft that has flown, in the scenario's order
 * @param luck the Allies', then the Germans'
 */
public record Debrief(List<Trace> traces, List<Luck> luck) {
    /** An aircraft turn by turn, up to the turn in which its sortie ended. */
    public record Trace(String aircraft, List<Point> points) {}

    /** How an aircraft stood at the end of a turn. Turn 0 is the set-up. */
    public record Point(int turn, int altitude, int damage) {}

    /** What a side's guns scored, on the ground and in the air, and what the same shots score on average. */
    public record Luck(Side side, int shots, int hitsScored, double hitsExpected) {
        private Luck plus(int hits, double expected) {
            return new Luck(side, shots + 1, hitsScored + hits, hitsExpected + expected);
        }
    }

    public static Debrief of(GameRecord record) {
        Battle battle = Battle.opening(record.setup());
        Map<String, SortedMap<Integer, Point>> points = new LinkedHashMap<>();
        battle.sky().aircraft().forEach(aircraft -> points.put(aircraft.id(), new TreeMap<>()));
        Map<Side, Luck> luck = new EnumMap<>(Side.class);
        Arrays.stream(Side.values()).forEach(side -> luck.put(side, new Luck(side, 0, 0, 0)));
        plot(battle, points);
        for (Transition transition : Transition.of(record)) {
            if (transition.event() instanceof CombatEvent.ShotRolled rolled) {
                double expected = rolled.shot().odds(battle.rules()).meanHits();
                luck.computeIfPresent(
                        sideFiring(rolled.shot(), transition.before()),
                        (side, soFar) -> soFar.plus(rolled.hits(), expected));
            }
            plot(transition.after(), points);
        }
        List<Trace> traces = points.entrySet().stream()
                .filter(trace -> !trace.getValue().isEmpty())
                .map(trace ->
                        new Trace(trace.getKey(), List.copyOf(trace.getValue().values())))
                .toList();
        return new Debrief(traces, List.copyOf(luck.values()));
    }

    /** A later point in a turn replaces an earlier one. */
    private static void plot(Battle battle, Map<String, SortedMap<Integer, Point>> points) {
        int turn = battle.segment().step() == Step.SET_UP ? 0 : battle.turn();
        for (Aircraft aircraft : battle.sky().flying()) {
            requireNonNull(points.get(aircraft.id()))
                    .put(
                            turn,
                            new Point(
                                    turn, aircraft.altitude(), aircraft.damage().hits()));
        }
    }

    private static Side sideFiring(Shot shot, Battle battle) {
        return shot.isFromTheGround()
                ? battle.aircraft(shot.target()).side().enemy()
                : battle.aircraft(shot.shooter()).side();
    }
}
