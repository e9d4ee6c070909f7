package tailskid.engine.game;

import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.Fireball;
import tailskid.engine.rules.Roll;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Wind;
import tailskid.engine.scenario.Scenario;

/** The sequence of play: passes every step in which nobody has a choice, and ends the game when its result is sure. */
final class Sequence {

    private final OrderTransaction transaction;

    Sequence(OrderTransaction transaction) {
        this.transaction = transaction;
    }

    void playOn() {
        endIfDecided();
        while (!battle().isOver() && battle().decision().isEmpty()) {
            finishStep();
        }
    }

    private void finishStep() {
        Segment segment = battle().segment();
        switch (segment.step()) {
            case SET_UP -> beginSegment(1, battle().scenario().first());
            case ARRIVE -> new InitiativeRound(transaction).settle();
            case MOVE -> {
                burnOutFireballs(segment);
                advance(segment);
            }
            case ATTACK -> {
                turnOrder().sides(segment.side()).forEach(side -> new Battery(transaction, side).openFire());
                advance(segment);
            }
            case DEFEND -> advance(segment);
        }
    }

    private void advance(Segment segment) {
        turnOrder()
                .stepAfter(segment.step())
                .ifPresentOrElse(
                        next -> transaction.record(new FlowEvent.StepBegan(next)), () -> finishSegment(segment));
    }

    private void beginSegment(int turn, Side side) {
        List<Side> sides = turnOrder().sides(side);
        Step step = turnOrder().steps().get(0);
        List<String> toMove = sides.stream()
                .flatMap(one -> transaction.sky().of(one).stream())
                .filter(aircraft -> isDue(aircraft, turn) || (aircraft.isFlying() && step == Step.MOVE))
                .map(Aircraft::id)
                .toList();
        int number = battle().segment().number() + 1;
        transaction.record(new FlowEvent.SegmentBegan(number, turn, side, step, toMove));
        winch(sides);
        endIfDecided();
    }

    private void finishSegment(Segment segment) {
        new FireResolution(transaction).resolve();
        endIfDecided();
        if (battle().isOver()) {
            return;
        }
        Scenario scenario = battle().scenario();
        if (!turnOrder().endsTheTurn(segment, scenario.first())) {
            beginSegment(segment.turn(), turnOrder().nextLeader(segment));
            return;
        }
        blowWind();
        if (segment.turn() < scenario.turnLimit()) {
            beginSegment(segment.turn() + 1, scenario.first());
        } else {
            transaction
                    .sky()
                    .flying()
                    .forEach(aircraft -> new MoveResolution(transaction, aircraft.id()).strandIfAdrift());
            transaction.record(new FlowEvent.GameEnded(new Verdict(battle()).asItStands()));
        }
    }

    private boolean isDue(Aircraft aircraft, int turn) {
        return aircraft.status() == Status.WAITING
                && battle().isCalledFor(aircraft)
                && turn >= battle().scenario().flyer(aircraft.id()).start().turn();
    }

    private void winch(List<Side> sides) {
        int winch = transaction.rules().tables().balloons().winch();
        for (Balloon balloon : transaction.sky().balloons()) {
            if (balloon.isAloft() && sides.contains(balloon.side())) {
                transaction.record(new FlowEvent.BalloonWinched(balloon.id(), Math.max(0, balloon.altitude() - winch)));
            }
        }
    }

    private void burnOutFireballs(Segment segment) {
        for (Fireball fireball : transaction.sky().fireballs()) {
            if (fireball.lastSegment() <= segment.number()) {
                transaction.record(new FlowEvent.FireballDied(fireball.hex()));
            }
        }
    }

    private void blowWind() {
        if (!transaction.rules().has(RuleOption.WIND)) {
            return;
        }
        Roll roll = transaction.roll(1);
        Wind wind = Wind.of(roll, transaction.rules());
        transaction.record(new FlowEvent.WindBlew(roll, wind.toward()));
        for (Aircraft aircraft : wind.driftOrder(transaction.sky())) {
            Hex hex = wind.drift(aircraft, transaction.sky());
            if (!hex.equals(aircraft.hex())) {
                transaction.record(new FlowEvent.Drifted(aircraft.id(), hex));
            }
        }
    }

    private void endIfDecided() {
        if (!battle().isOver() && battle().segment().step() != Step.SET_UP) {
            new Verdict(battle()).ifDecided().ifPresent(result -> transaction.record(new FlowEvent.GameEnded(result)));
        }
    }

    private TurnOrder turnOrder() {
        return battle().turnOrder();
    }

    private Battle battle() {
        return transaction.battle();
    }
}
