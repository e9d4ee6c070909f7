package tailskid.store.library;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.store.json.Field;

/** Checks that an aircraft can begin where and how its scenario says. */
record StartCheck(ScenarioCheck scenario, Field flyer) {
    void check() {
        Field start = flyer.get("start");
        scenario.availableTypes().typeOf(flyer).ifPresent(type -> checkSpeedAndHeight(start, type));
        if (!start.node().isObject()) {
            return;
        }
        if (start.get("hex").isGiven() == start.get("edge").isGiven()) {
            start.reject("needs either a hex or an edge", "Give \"hex\" and \"facing\", or else \"edge\".");
        } else if (start.get("hex").isGiven()) {
            checkInHex(start);
        } else {
            checkOnEdge(start);
        }
    }

    private static void checkSpeedAndHeight(Field start, AircraftType type) {
        Field altitude = start.get("altitude");
        altitude.integer()
                .filter(height -> height > type.ceiling())
                .ifPresent(height -> altitude.reject(
                        height + " is above the ceiling of the " + type.name(),
                        "Give " + type.ceiling() + " or less."));
        Field speed = start.get("speed");
        speed.integer()
                .filter(it -> it < type.minSpeed() || it > type.maxSpeed())
                .ifPresent(it -> speed.reject(
                        "the " + type.name() + " cannot fly at " + it,
                        "Give " + type.minSpeed() + " to " + type.maxSpeed() + "."));
    }

    private void checkInHex(Field start) {
        scenario.hex(start.get("hex"));
        if (!start.get("facing").isGiven()) {
            start.get("facing").reject("is missing", "Add it: one of E, SE, SW, W, NW, NE.");
        }
        Stream.of(
                        Optional.of(start.get("from")).filter(Field::isGiven),
                        Optional.of(start.get("to")).filter(Field::isGiven),
                        Optional.of(flyer.get("replaces")).filter(Field::isGiven),
                        Optional.of(start.get("turn"))
                                .filter(turn -> turn.integer().orElse(1) > 1),
                        Optional.of(start.get("optional"))
                                .filter(it -> it.as(Boolean.class).orElse(false)))
                .flatMap(Optional::stream)
                .forEach(field -> field.reject(
                        "is only for an aircraft that enters by an edge", "Remove it, or start on an edge."));
    }

    private void checkOnEdge(Field start) {
        if (start.get("facing").isGiven()) {
            start.get("facing").reject("is chosen by the player when an aircraft enters by an edge", "Remove it.");
        }
        start.get("turn").mustNotExceed(scenario.scenario().get("turnLimit"));
        Board board = scenario.board();
        Optional<Edge> edge = start.get("edge").as(Edge.class);
        if (board == null || edge.isEmpty()) {
            return;
        }
        List<Hex> along = board.along(edge.get());
        for (Field end : List.of(start.get("from"), start.get("to"))) {
            end.as(Hex.class)
                    .filter(hex -> !along.contains(hex))
                    .ifPresent(hex -> end.reject(
                            hex + " is not on the " + edge.get().word() + " edge",
                            "That edge runs from " + along.get(0) + " to " + along.get(along.size() - 1) + "."));
        }
    }
}
