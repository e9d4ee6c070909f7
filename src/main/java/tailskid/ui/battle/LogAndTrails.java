package tailskid.ui.battle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tailskid.engine.game.Battle;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.FlowEvent;
import tailskid.engine.log.LogLine;
import tailskid.engine.log.Transition;
import tailskid.engine.map.Hex;
import tailskid.session.Liveries;
import tailskid.ui.board.Trail;

/** The log and the trails, built up from the events shown so far. */
public final class LogAndTrails {

    /** Enough to read a turn from, without littering the map. */
    private static final int TRAIL_HEXES = 8;

    private final List<Transition> shown = new ArrayList<>();
    private final List<LogLine> log = new ArrayList<>();
    private final Map<String, List<Hex>> tracks = new LinkedHashMap<>();

    public void reset(List<Transition> history) {
        shown.clear();
        log.clear();
        tracks.clear();
        history.forEach(this::add);
    }

    public void add(Transition transition) {
        shown.add(transition);
        transition.logLine().ifPresent(log::add);
        if (transition.event() instanceof FlightEvent.Moved moved) {
            extend(transition, moved.aircraft(), moved.hexes());
        } else if (transition.event() instanceof FlowEvent.Drifted drifted) {
            extend(transition, drifted.aircraft(), List.of(drifted.hex()));
        }
    }

    public List<LogLine> log() {
        return List.copyOf(log);
    }

    List<Transition> shown() {
        return Collections.unmodifiableList(shown);
    }

    public List<Trail> trails(Battle battle, Liveries liveries) {
        return battle.sky().flying().stream()
                .filter(aircraft -> tracks.containsKey(aircraft.id()))
                .map(aircraft -> {
                    List<Hex> track = requireNonNull(tracks.get(aircraft.id()));
                    return new Trail(
                            liveries.of(aircraft.id()),
                            track.subList(Math.max(0, track.size() - TRAIL_HEXES), track.size()));
                })
                .toList();
    }

    private void extend(Transition transition, String aircraft, List<Hex> hexes) {
        tracks.computeIfAbsent(
                        aircraft,
                        id -> new ArrayList<>(
                                List.of(transition.before().aircraft(id).hex())))
                .addAll(hexes);
    }
}
