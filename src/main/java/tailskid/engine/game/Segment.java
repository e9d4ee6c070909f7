package tailskid.engine.game;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Side;
import tailskid.engine.rules.Shot;

/**
 * Where the sequence of play stands.
 *
 * @param number counts segments from the start of the game, for jams and fireballs
 * @param side the side that leads it: see {@link TurnOrder#sides}
 * @param toMove the aircraft yet to arrive or to move in this step; under initiative, in order
 * @param tailing under initiative, the aircraft that began the turn on a tail
 * @param spoken the aircraft that have declared their fire, or held it
 * @param shots those declared, in order, and not yet rolled
 */
public record Segment(
        int number,
        int turn,
        Side side,
        Step step,
        List<String> toMove,
        List<String> tailing,
        List<String> spoken,
        List<Shot> shots,
        Plotting plotting) {

    static Segment opening(int number, int turn, Side side, Step step, List<String> toMove) {
        return new Segment(
                number, turn, side, step, List.copyOf(toMove), List.of(), List.of(), List.of(), Plotting.NONE);
    }

    Segment at(Step next) {
        return new Segment(number, turn, side, next, toMove, tailing, spoken, shots, plotting);
    }

    Segment ordered(List<String> movers, List<String> onTails) {
        return new Segment(
                number, turn, side, Step.MOVE, List.copyOf(movers), List.copyOf(onTails), spoken, shots, plotting);
    }

    Segment doneWith(String aircraft) {
        List<String> rest = Lists.filtered(toMove, id -> !id.equals(aircraft));
        return new Segment(number, turn, side, step, rest, tailing, spoken, shots, plotting);
    }

    Segment declared(String shooter, List<Shot> more) {
        return new Segment(
                number,
                turn,
                side,
                step,
                toMove,
                tailing,
                Lists.plus(spoken, shooter),
                Lists.join(shots, more),
                plotting);
    }

    Segment rolled(Shot shot) {
        List<Shot> rest = Lists.filtered(shots, other -> !other.equals(shot));
        return new Segment(number, turn, side, step, toMove, tailing, spoken, rest, plotting);
    }

    Segment with(Plotting now) {
        return new Segment(number, turn, side, step, toMove, tailing, spoken, shots, now);
    }
}
