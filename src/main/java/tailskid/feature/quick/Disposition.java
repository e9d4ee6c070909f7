package tailskid.feature.quick;

import org.jspecify.annotations.Nullable;
import tailskid.engine.map.Board;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Weather;

/** Where a dogfight's aircraft begin, and under what sky. */
interface Disposition {

    Position position(LinePlace place, Flights flights, Board board);

    /** Null for a sky with neither sun nor cloud. */
    @Nullable
    Weather weather(Flights flights, Board board);
}
