package tailskid.engine.game;

import java.util.List;
import java.util.Optional;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Cloud;
import tailskid.engine.rules.Modifier;
import tailskid.engine.rules.Roll;
import tailskid.engine.rules.Sky;

/** The sequence of play moving on, and what happens by itself as it does. */
public sealed interface FlowEvent extends PublicEvent {

    /** Ground positions appear, in map order so that the order of placing tells nothing. */
    record PositionsDug(Side side, List<Hex> hexes) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            List<GroundPosition> dug = hexes.stream()
                    .map(hex -> new GroundPosition(side, hex, null, 0))
                    .toList();
            return battle.withPositions(Lists.join(battle.positions(), dug));
        }

        @Override
        public Optional<String> pointOfNoReturn() {
            return Optional.of("the guns have been hidden");
        }
    }

    record SegmentBegan(int number, int turn, Side side, Step step, List<String> toMove) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.with(Segment.opening(number, turn, side, step, toMove))
                    .with(battle.sky().with(battle.turnOrder().moveLength(number)));
        }
    }

    record StepBegan(Step step) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.with(battle.segment().at(step));
        }
    }

    record InitiativeRolled(String aircraft, Roll roll, List<Modifier> modifiers, boolean tieBreak)
            implements FlowEvent {

        public int total() {
            return roll.total() + Modifier.total(modifiers);
        }
    }

    record InitiativeSettled(List<String> toMove, List<String> tailing) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.with(battle.segment().ordered(toMove, tailing));
        }
    }

    record BalloonWinched(String balloon, int altitude) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.withBalloon(balloon, it -> it.winchedTo(altitude));
        }
    }

    record FireballDied(Hex hex) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            Sky sky = battle.sky();
            return battle.with(sky.withFireballs(
                    sky.fireballs().stream().filter(it -> !it.hex().equals(hex)).toList()));
        }
    }

    record WindBlew(Roll roll, Facing toward) implements FlowEvent {}

    record Drifted(String aircraft, Hex hex) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.withAircraft(aircraft, it -> it.with(it.flight().over(hex)));
        }
    }

    record CloudsDrifted(List<Cloud> clouds) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.with(battle.sky().withClouds(clouds));
        }
    }

    /** The aircraft that end a turn inside a cloud. Any other starts its count afresh. */
    record TurnEndedInCloud(List<String> aircraft) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.with(battle.sky().afterATurnInCloud(aircraft));
        }
    }

    record GameEnded(Result result) implements FlowEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.endedWith(result);
        }
    }
}
