package tailskid.feature.school;

import java.util.List;
import java.util.Optional;
import tailskid.engine.rules.Emplacement;
import tailskid.engine.rules.Move;

/** What the enemy does in a lesson: where his guns are, and how his aircraft fly. */
public record Drill(List<Emplacement> guns, List<Pass> passes) {
    /**
     * One aircraft's move in one turn, and whether it attacks at the end of it.
     *
     * @param round which of the turn's two under secret orders, and otherwise 1
     */
    public record Pass(String aircraft, int turn, int round, int speed, int altitude, String path, boolean fire) {
        public Move move() {
            return new Move(speed, altitude, path);
        }
    }

    public Drill {
        guns = List.copyOf(guns);
        passes = List.copyOf(passes);
    }

    Optional<Pass> pass(String aircraft, int turn, int round) {
        return passes.stream()
                .filter(pass -> pass.aircraft().equals(aircraft) && pass.turn() == turn && pass.round() == round)
                .findFirst();
    }
}
