package tailskid.engine.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Roll;

/** A step in a mission. */
public sealed interface MissionEvent extends PublicEvent {

    String mission();

    /** A side has chosen its target, without saying which. */
    record TargetSealed(String mission) implements MissionEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.withTask(mission, MissionProgress::sealed);
        }

        @Override
        public Optional<String> pointOfNoReturn() {
            return Optional.of("a secret target has been chosen");
        }
    }

    /** The first work on a secret target gives it away. */
    record TargetRevealed(String mission, int target) implements MissionEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.withTask(mission, it -> it.revealing(target));
        }

        @Override
        public Optional<String> pointOfNoReturn() {
            return Optional.of("a secret target has been revealed");
        }
    }

    /** Hexes photographed or strafed, or a move spent spotting. Strafing names the gun that spent a round. */
    record WorkDone(
            String mission,
            String aircraft,
            List<Hex> hexes,
            @Nullable Integer gun) implements MissionEvent {
        @Override
        public Battle applyTo(Battle battle) {
            Battle worked = battle.withTask(mission, it -> it.plus(new MissionProgress.Work(aircraft, hexes)));
            if (gun == null) {
                return worked;
            }
            int index = gun;
            return worked.withAircraft(
                    aircraft,
                    it -> it.withGun(
                            index, state -> state.fired(battle.segment().number())));
        }
    }

    record BombsDropped(String mission, String aircraft, Hex hex, Roll roll, int needed, boolean hit)
            implements MissionEvent {
        @Override
        public Battle applyTo(Battle battle) {
            return battle.withTask(
                    mission, it -> it.plus(new MissionProgress.Work(aircraft, hit ? List.of(hex) : List.of())));
        }
    }
}
