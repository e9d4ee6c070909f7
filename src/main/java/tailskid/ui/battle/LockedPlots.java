package tailskid.ui.battle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Plot;
import tailskid.engine.game.Segment;
import tailskid.engine.game.SideView;

/**
 * The plots that were locked at this screen. With both sides at one screen the host tells it no secrets, yet people on
 * one side plot together.
 */
final class LockedPlots {

    private record Key(int round, String aircraft) {}

    private final Map<Key, Plot> plots = new HashMap<>();

    void add(Plot plot, Battle battle) {
        plots.put(new Key(battle.segment().number(), plot.aircraft()), plot);
    }

    /** Every plot of this round that a side may see. */
    List<Plot> knownTo(SideView view) {
        Segment round = view.battle().segment();
        Stream<Plot> own = round.plotting().locked().stream()
                .filter(id -> view.battle().aircraft(id).side() == view.side())
                .flatMap(id ->
                        view
                                .secrets()
                                .plotOf(id)
                                .or(() -> Optional.ofNullable(plots.get(new Key(round.number(), id))))
                                .stream());
        return Stream.concat(round.plotting().shown().stream(), own).distinct().toList();
    }
}
