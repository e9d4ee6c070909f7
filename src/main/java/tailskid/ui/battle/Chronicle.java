package tailskid.ui.battle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tailskid.engine.game.Battle;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.FlowEvent;
import tailskid.engine.log.Beat;
import tailskid.engine.log.LogLine;
import tailskid.engine.map.Hex;
import tailskid.ui.board.Trail;

/** The log and the trails, built up from the events shown so far. */
final class Chronicle {

    /** Enough to read a turn from, without littering the map. */
    private static final int TRAIL_HEXES = 12;

    private final List<LogLine> log = new ArrayList<>();
    private final Map<String, List<Hex>> tracks = new LinkedHashMap<>();

    void reset(List<Beat> history) {
        log.clear();
        tracks.clear();
        history.forEach(this::add);
    }

    void add(Beat beat) {
        beat.logLine().ifPresent(log::add);
        if (beat.event() instanceof FlightEvent.Moved moved) {
            extend(beat, moved.aircraft(), moved.hexes());
        } else if (beat.event() instanceof FlowEvent.Drifted drifted) {
            extend(beat, drifted.aircraft(), List.of(drifted.hex()));
        }
    }

    List<LogLine> log() {
        return List.copyOf(log);
    }

    List<Trail> trails(Battle battle) {
        return battle.sky().flying().stream()
                .filter(aircraft -> tracks.containsKey(aircraft.id()))
                .map(aircraft -> {
                    List<Hex> track = requireNonNull(tracks.get(aircraft.id()));
                    return new Trail(
                            aircraft.side(), track.subList(Math.max(0, track.size() - TRAIL_HEXES), track.size()));
                })
                .toList();
    }

    private void extend(Beat beat, String aircraft, List<Hex> hexes) {
        tracks.computeIfAbsent(
                        aircraft,
                        id -> new ArrayList<>(List.of(beat.before().aircraft(id).hex())))
                .addAll(hexes);
    }
}
