package tailskid.engine.pilot;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Assignment;
import tailskid.engine.game.Battle;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.ExitRules;
import tailskid.engine.rules.Performance;
import tailskid.engine.rules.RuleTables;

/** Turns an aircraft's intent into a place to head for. */
final class Goals {
    /** In a fight, position only decides between moves that are otherwise much alike. */
    private static final double STALKING = 0.002;

    private static final double CHASING = 0.008;
    private static final double PRESSING = 0.02;

    /** Beyond this many hexes, a quarry is headed off and not followed. */
    private static final int FAR = 14;

    /** An escort attacks enemies within this many hexes of the aircraft that it guards. */
    private static final int MENACING = 16;

    private static final int STANDOFF = 3;
    private static final int NOSE = 2;

    /** A quarry is best kept this far ahead: from right beside him there is no room to line up a steady shot. */
    private static final int RUN_IN = 5;

    /** The lowest altitude that a pilot aims for when nothing calls him lower. */
    private static final int SAFE_HEIGHT = 200;

    private final Strategy strategy;

    private final Battle battle;
    private final Aircraft aircraft;
    private final Performance performance;

    private Goals(Strategy strategy, Battle battle, Aircraft aircraft) {
        this.strategy = strategy;

        this.battle = battle;
        this.aircraft = aircraft;
        this.performance = Performance.of(aircraft, battle.rules());
    }

    static Goal of(Strategy strategy, SideView view, Aircraft aircraft) {
        Goals goals = new Goals(strategy, view.battle(), aircraft);
        Optional<Goal> goal = switch (strategy.intent(aircraft)) {
            case FIGHT -> goals.fight();
            case ESCORT -> goals.escort();
            case BURN_BALLOONS -> goals.balloon();
            case WORK -> view.assignments(aircraft).stream().findFirst().map(goals::work);
            case GO_HOME -> Optional.empty();
            case GLIDE -> Optional.of(goals.glide());
            case EVADE -> Optional.of(goals.loiter());
        };
        return goal.orElseGet(() -> goals.home(SAFE_HEIGHT, Integer.MAX_VALUE));
    }

    private Optional<Goal> fight() {
        return quarry(aircraft.hex()).map(this::chase).or(() -> Optional.of(loiter()));
    }

    private Optional<Goal> escort() {
        Aircraft charge = strategy.charges(aircraft).stream()
                .map(it -> battle.aircraft(it.id()))
                .min(Comparator.comparingInt(it -> it.hex().distanceTo(aircraft.hex())))
                .orElseThrow();
        if (strategy.intent(charge).seeksAFight()) {
            return fight();
        }
        int above = charge.altitude() + SAFE_HEIGHT;
        return quarry(charge.hex())
                .filter(enemy -> enemy.isFlying() && enemy.hex().distanceTo(charge.hex()) <= MENACING)
                .map(this::chase)
                .or(() -> Optional.of(near(
                        charge.hex().step(charge.facing(), STANDOFF), STANDOFF, charge.altitude(), above, CHASING)));
    }

    /** The enemy most worth going after from a hex. One that has yet to arrive comes last. */
    private Optional<Aircraft> quarry(Hex from) {
        return battle.sky().of(aircraft.side().enemy()).stream()
                .filter(battle::isInPlay)
                .max(Comparator.comparing(Aircraft::isFlying)
                        .thenComparingDouble(enemy -> strategy.worth(enemy)
                                * (1 + ExpectedDamage.of(enemy))
                                / (FAR + from.distanceTo(enemy.hex()))));
    }

    private Goal chase(Aircraft quarry) {
        boolean far = aircraft.hex().distanceTo(quarry.hex()) > FAR;
        boolean running = quarry.isFlying() && !strategy.intent(quarry).seeksAFight();
        Hex hex = running ? quarry.hex().step(quarry.facing(), far ? quarry.speed() : STANDOFF) : quarry.hex();
        int altitude = quarry.altitude();
        double urgency = running ? PRESSING : far ? CHASING : STALKING;
        // In a fight, a little under full speed leaves the widest choice of speeds for the next move.
        int cruise = performance.maxSpeed()
                - (far || running ? 0 : battle.rules().tables().flight().speedChange());
        return new Goal(
                hex::distanceTo,
                running ? NOSE : RUN_IN,
                altitude,
                altitude + Position.ALTITUDE_STEP,
                urgency,
                cruise,
                performance);
    }

    private Optional<Goal> balloon() {
        int winch = battle.rules().tables().balloons().winch();
        return battle.sky().balloons().stream()
                .filter(it -> it.side() != aircraft.side() && strategy.stakes().matters(it))
                .min(Comparator.comparingInt(it -> it.hex().distanceTo(aircraft.hex())))
                .map(balloon -> {
                    int next = Math.max(Position.ALTITUDE_STEP, balloon.altitude() - winch);
                    return near(balloon.hex(), 2 * STANDOFF, next, next + SAFE_HEIGHT, PRESSING);
                });
    }

    private Goal work(Assignment assignment) {
        RuleTables.MissionTable table = battle.rules().tables().missions();
        int lowest = Position.ALTITUDE_STEP;
        Hex hex = startOfWork(assignment);
        return switch (assignment.kind()) {
            case PHOTO -> near(hex, 1, table.photoAltitude(), Integer.MAX_VALUE, PRESSING);
            case STRAFING -> near(hex, 1, lowest, table.strafingCeiling(), PRESSING);
            case BOMBING -> near(hex, STANDOFF, lowest, Math.max(lowest, table.bombingStep() - lowest), PRESSING);
            case SPOTTING -> near(hex, 1, table.spottingFloor(), table.spottingCeiling(), PRESSING);
        };
    }

    /**
     * If every remaining hex is needed, starts at an end of the line so that one pass may do. Otherwise, starts where
     * the most hexes are near.
     */
    private Hex startOfWork(Assignment assignment) {
        List<Hex> wanted = assignment.wanted();
        Hex ahead = aircraft.position().ahead();
        if (assignment.needed() - assignment.progress() >= wanted.size()) {
            return Collections.min(
                    List.of(wanted.get(0), wanted.get(wanted.size() - 1)), Comparator.comparingInt(ahead::distanceTo));
        }
        return Collections.min(
                wanted,
                Comparator.comparingLong(hex -> ahead.distanceTo(hex)
                        - wanted.stream()
                                .filter(it -> it.distanceTo(hex) <= performance.maxSpeed())
                                .count()));
    }

    /**
     * A glider keeps its height until it is over its own ground, and then lands unless it can reach the edge. Where
     * either would lose the game, it stays up while it can.
     */
    private Goal glide() {
        boolean overHome = ExitRules.isHomeGround(aircraft.side(), aircraft.hex(), battle.sky());
        if (overHome && !strategy.mayLeave(aircraft)) {
            return loiter();
        }
        int moves = aircraft.altitude()
                / Math.max(1, battle.rules().tables().flight().glideSink());
        boolean reachesTheEdge = battle.board().distanceTo(aircraft.side().homeEdge(), aircraft.hex())
                < (moves - 1) * performance.minSpeed() * 3 / 4;
        return overHome && !reachesTheEdge ? home(0, 0) : home(aircraft.altitude(), Integer.MAX_VALUE);
    }

    private Goal home(int floor, int ceiling) {
        Board board = battle.board();
        Edge edge = aircraft.side().homeEdge();
        return new Goal(
                hex -> board.distanceTo(edge, hex),
                NOSE,
                floor,
                ceiling,
                PRESSING,
                performance.maxSpeed(),
                performance);
    }

    private Goal loiter() {
        Board board = battle.board();
        Hex middle = Hex.at(board.rows() / 2, board.columns() / 2);
        return near(middle, board.rows() / 4, SAFE_HEIGHT, Integer.MAX_VALUE, STALKING);
    }

    private Goal near(Hex place, int standoff, int floor, int ceiling, double urgency) {
        return new Goal(
                hex -> hex.distanceTo(place) - standoff,
                NOSE,
                floor,
                ceiling,
                urgency,
                performance.maxSpeed(),
                performance);
    }
}
