package tailskid.engine.game;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Side;
import tailskid.engine.rules.MoveLength;

/** The events of the sequence of play that need no dice. The referee records them, and pilots use them to look ahead. */
public record SegmentEvents(Battle battle) {

    /** The fireballs that burn out once this segment's moves are over. */
    public List<FlowEvent> burnOuts() {
        return battle.sky().fireballs().stream()
                .filter(fireball -> fireball.lastSegment() <= battle.segment().number())
                .<FlowEvent>map(fireball -> new FlowEvent.FireballDied(fireball.hex()))
                .toList();
    }

    public boolean endsTheTurn() {
        return battle.turnOrder()
                .endsTheTurn(battle.segment(), battle.scenario().first());
    }

    public int nextTurn() {
        return !isSetUp() && endsTheTurn() ? battle.turn() + 1 : battle.turn();
    }

    /** The sides that act in the next segment, starting with its leader. */
    public List<Side> nextSides() {
        TurnOrder order = battle.turnOrder();
        return order.sides(isSetUp() ? battle.scenario().first() : order.nextLeader(battle.segment()));
    }

    /** The start of the next segment, and the winching that comes with it. */
    public List<FlowEvent> nextSegment(Step step, List<String> toMove) {
        List<Side> sides = nextSides();
        FlowEvent began =
                new FlowEvent.SegmentBegan(battle.segment().number() + 1, nextTurn(), sides.get(0), step, toMove);
        boolean midTurn = battle.turnOrder().moveLength(battle.segment().number() + 1) == MoveLength.SECOND_HALF;
        return Lists.join(List.of(began), midTurn ? List.of() : winching(sides));
    }

    private List<FlowEvent> winching(List<Side> sides) {
        int winch = battle.rules().tables().balloons().winch();
        return battle.sky().balloons().stream()
                .filter(balloon -> balloon.isAloft() && sides.contains(balloon.side()))
                .<FlowEvent>map(
                        balloon -> new FlowEvent.BalloonWinched(balloon.id(), Math.max(0, balloon.altitude() - winch)))
                .toList();
    }

    private boolean isSetUp() {
        return battle.segment().step() == Step.SET_UP;
    }
}
