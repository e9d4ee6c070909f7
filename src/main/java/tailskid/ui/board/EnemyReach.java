package tailskid.ui.board;

import java.util.Map;
import java.util.Set;
import tailskid.engine.map.Hex;
import tailskid.session.Livery;

/**
 * Where an enemy whose plot is secret could end his move.
 *
 * @param likely a few of those hexes, each with its share of the guesses, from 0 to 1
 */
public record EnemyReach(Livery livery, Set<Hex> hexes, Map<Hex, Double> likely) {
    public EnemyReach {
        hexes = Set.copyOf(hexes);
        likely = Map.copyOf(likely);
    }
}
