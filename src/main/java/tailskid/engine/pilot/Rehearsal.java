package tailskid.engine.pilot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Assignment;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.FlowEvent;
import tailskid.engine.game.MissionEvent;
import tailskid.engine.game.Segment;
import tailskid.engine.game.Step;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.Fireball;
import tailskid.engine.rules.Initiative;
import tailskid.engine.rules.Roll;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.Sky;

/**
 * A battle played on in a pilot's head, through the game's own events. No dice are rolled: each shot does its average
 * damage, and the chance that it was fatal discounts whatever its target does or suffers afterwards.
 *
 * @param survival by aircraft or balloon, the chance that it is still there, where that is not certain
 */
record Rehearsal(Strategy strategy, Battle battle, Map<String, Double> survival) {
    static Rehearsal of(Strategy strategy, Battle battle) {
        return new Rehearsal(strategy, battle, Map.of());
    }

    /** The next aircraft to move in this segment. Arrivals are not foreseen. */
    Optional<Aircraft> nextMover() {
        return battle.segment().toMove().stream()
                .map(battle::aircraft)
                .filter(Aircraft::isFlying)
                .findFirst();
    }

    /** The chance that a move is made at all, and finds its target still there. */
    double chanceOf(CandidateMove choice) {
        List<Shot> shots = choice.appraisal().shots();
        return survivalOf(choice.order().aircraft())
                * (shots.isEmpty() ? 1 : survivalOf(shots.get(0).target()));
    }

    Rehearsal after(CandidateMove choice) {
        Aircraft aircraft = battle.aircraft(choice.order().aircraft());
        Course course = choice.course();
        Battle next = new FlightEvent.Moved(aircraft.id(), "", List.of(), course.flight()).applyTo(battle);
        for (Assignment assignment : strategy.viewOf(aircraft.side(), battle).assignments(aircraft)) {
            List<Hex> work = choice.order().withhold() ? List.of() : assignment.workOn(course);
            if (!work.isEmpty()) {
                next = new MissionEvent.WorkDone(assignment.task().mission().id(), aircraft.id(), work, null)
                        .applyTo(next);
            }
        }
        if (choice.endsTheSortie()) {
            next = new FlightEvent.SortieEnded(aircraft.id(), Status.LEFT, aircraft.crew()).applyTo(next);
        }
        Rehearsal rehearsal = new Rehearsal(strategy, next, survival);
        for (Shot shot : choice.appraisal().shots()) {
            rehearsal = rehearsal.after(shot);
        }
        return rehearsal;
    }

    /** The next segment of the usual sequence. */
    Rehearsal nextSegment() {
        Side side = battle.segment().side().enemy();
        return begin(side, List.of(side), ids(battle.sky().flying(side)));
    }

    /** The next turn under initiative, supposing that one side has to move first. */
    Rehearsal nextTurn(Side first) {
        Sky sky = battle.sky();
        List<String> order = ids(Stream.concat(sky.flying(first).stream(), sky.flying(first.enemy()).stream())
                .toList());
        List<String> tailing =
                ids(sky.flying().stream().filter(new Initiative(sky)::isTailing).toList());
        Rehearsal begun = begin(battle.segment().side(), List.of(Side.values()), order);
        return new Rehearsal(strategy, new FlowEvent.InitiativeSettled(order, tailing).applyTo(begun.battle), survival);
    }

    private Rehearsal begin(Side side, List<Side> winching, List<String> toMove) {
        Segment ending = battle.segment();
        Battle next = battle;
        for (Fireball fireball : battle.sky().fireballs()) {
            next = fireball.lastSegment() <= ending.number()
                    ? new FlowEvent.FireballDied(fireball.hex()).applyTo(next)
                    : next;
        }
        for (Balloon balloon : battle.sky().balloons()) {
            if (balloon.isAloft() && winching.contains(balloon.side())) {
                int lower = Math.max(
                        0,
                        balloon.altitude() - battle.rules().tables().balloons().winch());
                next = new FlowEvent.BalloonWinched(balloon.id(), lower).applyTo(next);
            }
        }
        int turn = ending.turn() + (side == battle.scenario().first() ? 1 : 0);
        return new Rehearsal(
                strategy,
                new FlowEvent.SegmentBegan(ending.number() + 1, turn, side, Step.MOVE, toMove).applyTo(next),
                survival);
    }

    private Rehearsal after(Shot shot) {
        Rules rules = battle.rules();
        Optional<Aircraft> target = battle.sky().findAircraft(shot.target());
        double fatal = target.map(it -> ExpectedDamage.from(shot, it, rules).kill())
                .orElseGet(() -> shot.chanceToDestroy(battle.sky().balloon(shot.target()), rules));
        int bearable = target.map(it -> it.type().damageCapacity() - it.damage().hits() - 1)
                .orElse(0);
        int hits = (int) Math.min(bearable, Math.round(shot.odds(rules).meanHits()));
        Map<String, Double> left = new HashMap<>(survival);
        left.put(shot.target(), survivalOf(shot.target()) * (1 - fatal));
        return new Rehearsal(
                strategy, new CombatEvent.ShotRolled(shot, Roll.NONE, hits, false, false).applyTo(battle), left);
    }

    private double survivalOf(String id) {
        return survival.getOrDefault(id, 1.0);
    }

    private static List<String> ids(List<Aircraft> aircraft) {
        return aircraft.stream().map(Aircraft::id).toList();
    }
}
