package tailskid.engine.game;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.rules.Shot;
import tailskid.engine.scenario.GunAllowance;
import tailskid.engine.scenario.Mission;

/** What the game is waiting for, and from which side. It depends on public facts alone. */
public sealed interface Decision {

    Side side();

    /** Answered by {@link Order.PlaceGuns}. */
    record PlaceGuns(Side side, GunAllowance allowance) implements Decision {}

    /** Answered by {@link Order.ChooseTarget}. */
    record ChooseTarget(Side side, Mission mission) implements Decision {}

    /**
     * Any of these aircraft may go next: by {@link Order.Fly} if it is flying, and if it is waiting by {@link
     * Order.Enter} or, where its start allows, {@link Order.StayOff}.
     */
    record Fly(Side side, List<String> aircraft) implements Decision {}

    /** Each aircraft with one of these shots answers by {@link Order.Fire}. */
    record Fire(Side side, List<Shot> shots) implements Decision {

        public List<String> aircraft() {
            return shots.stream().map(Shot::shooter).distinct().toList();
        }

        public List<Shot> shotsOf(String aircraft) {
            return shots.stream()
                    .filter(shot -> shot.shooter().equals(aircraft))
                    .toList();
        }
    }
}
