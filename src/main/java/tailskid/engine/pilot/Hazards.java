package tailskid.engine.pilot;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Ground;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.ExitRules;
import tailskid.engine.rules.Fireball;
import tailskid.engine.rules.Landing;
import tailskid.engine.rules.Performance;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Wind;

/** The {@link Term#HAZARD} of a move: all that can end a sortie without a shot being fired. */
final class Hazards {
    /** The chance of being forced off the map, indexed by the spare hexes ahead beyond those that a turn needs. */
    private static final double[] CORNERED = {1, 0.04, 0.01};

    /** The cost of each hex too near an edge, whatever the facing, since fewer moves are open there. */
    private static final double CRAMPED = 0.01;

    /** At this speed or less, an aircraft lacks the points for a sharp turn. */
    private static final int CLUMSY = 5;

    private static final int WIDEST_DRIFT = 2;

    /** The chance that a hunted balloon burns in any one turn. */
    private static final double LIT = 0.3;

    private final Aircraft aircraft;
    private final Strategy strategy;
    private final Battle battle;
    private final Board board;
    private final int roomNeeded;
    private final List<Fireball> mayBurn;
    private final Map<Ground, Double> landingCache = new EnumMap<>(Ground.class);
    private final Map<Status, Double> worthCache = new EnumMap<>(Status.class);

    Hazards(Aircraft aircraft, Strategy strategy, Battle battle) {
        this.aircraft = aircraft;
        this.strategy = strategy;
        this.battle = battle;
        this.board = battle.board();
        this.mayBurn = Lists.mapped(
                Lists.filtered(battle.sky().balloons(), balloon -> balloon.isAloft() && isHuntedByAnother(balloon)),
                balloon -> new Fireball(balloon.hex(), balloon.altitude(), 0));
        this.roomNeeded = Performance.of(aircraft, battle.rules()).maxSpeed() <= CLUMSY
                        || battle.turnOrder().plots()
                ? 2
                : 0;
    }

    private boolean isHuntedByAnother(Balloon balloon) {
        return Lists.any(
                battle.sky().flying(balloon.side().enemy()),
                other -> !other.id().equals(aircraft.id()) && strategy.intent(other) == Intent.BURN_BALLOONS);
    }

    /** The expected cost of dying on the way, in a fireball or an overdive. */
    double onTheWay(Course course) {
        return ofDeath(battle.sky().chanceOfDeath(course));
    }

    double ofDeath(double chance) {
        return chance == 0 ? 0 : chance * Math.min(-strategy.worth(aircraft), worthOf(Status.BURNED));
    }

    double ofLeaving(Edge edge, Hex lastHex) {
        return worthOf(ExitRules.byEdge(aircraft, lastHex, edge, battle.sky()));
    }

    double ofLanding(Hex hex) {
        return landingCache.computeIfAbsent(board.groundAt(hex), ground -> workOutLanding(hex));
    }

    /** Only a glider lands by choice: an edge is safer for anything with an engine. */
    private double workOutLanding(Hex hex) {
        double safe = Landing.of(aircraft, board.groundAt(hex), battle.rules()).chanceOf(Health.UNHURT);
        Status whole = ExitRules.byLanding(aircraft, hex, battle.sky());
        double worth = safe * worthOf(whole) + (1 - safe) * worthOf(Status.WRECKED);
        return battle.sky().isGliding(aircraft) ? worth : Math.min(worth, -strategy.worth(aircraft));
    }

    /** The risk of being caught close to a balloon that someone else sets alight. */
    double ofBalloons(Aircraft moved) {
        if (mayBurn.isEmpty()) {
            return 0;
        }
        double death = 0;
        for (Fireball fire : mayBurn) {
            if (Math.abs(fire.altitude() - moved.altitude())
                    <= battle.rules().tables().balloons().fireballHeight()) {
                death += Fireball.exposure(List.of(fire), moved.position().ahead())
                        .chanceOfDeath(battle.rules());
            }
        }
        return ofDeath(LIT * death);
    }

    /** What it costs to end inside a cloud: nothing at first, and the sortie on the turn that would lose the way. */
    double ofCloud(Aircraft moved) {
        return battle.sky().weather().hides(moved) && battle.sky().turnsLeftInCloud(moved) <= 0
                ? Math.min(-strategy.worth(aircraft), ofLeaving(board.nearestEdge(moved.hex()), moved.hex()))
                : 0;
    }

    /** The risk that an ending leaves no way to stay on the map, wherever the wind may carry it. */
    double ofEdge(Aircraft moved) {
        int toEdge = board.distanceToNearestEdge(moved.hex());
        if (toEdge >= CORNERED.length + roomNeeded + WIDEST_DRIFT) {
            return 0;
        }
        double worst = ofEdge(moved.hex(), moved.facing());
        if (battle.rules().has(RuleOption.WIND)) {
            for (Facing toward : battle.rules().tables().wind().directions()) {
                worst = Math.min(worst, ofEdge(new Wind(toward).drift(moved, battle.sky()), moved.facing()));
            }
        }
        return strategy.intent(aircraft).isHomeward() ? worst : worst - CRAMPED * Math.max(0, CORNERED.length - toEdge);
    }

    private double ofEdge(Hex hex, Facing facing) {
        for (int room = 0; room < CORNERED.length + roomNeeded; room++) {
            Hex next = hex.step(facing, room + 1);
            if (!board.contains(next)) {
                double loss = Math.min(0, ofLeaving(board.edgeCrossedInto(next), hex.step(facing, room)));
                boolean deadEnd = room == 1 && isCorner(hex.step(facing));
                return loss * CORNERED[deadEnd ? 0 : Math.max(0, room - roomNeeded)];
            }
        }
        return 0;
    }

    private boolean isCorner(Hex hex) {
        return Lists.count(Facing.ALL, facing -> board.contains(hex.step(facing))) <= 3;
    }

    private double worthOf(Status status) {
        return worthCache.computeIfAbsent(status, it -> strategy.worthOfEnding(aircraft, status));
    }
}
