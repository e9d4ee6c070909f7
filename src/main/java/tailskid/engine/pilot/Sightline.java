package tailskid.engine.pilot;

import java.util.stream.IntStream;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.FiringRole;

/**
 * How one hex lies from an aircraft in another. A search for a plot asks so often that the near ones are kept.
 *
 * @param ahead with {@code astern}, whether it is in the wedge of the nose or of the rear
 * @param aim 1 for dead ahead, down to −1 for dead astern, and 0 in the same hex
 */
record Sightline(int distance, boolean inCone, boolean ahead, boolean astern, double aim) {

    private static final int KEPT = 24;
    private static final int SIDE = 2 * KEPT + 1;
    private static final Sightline[] NEAR = IntStream.range(0, 6 * SIDE * SIDE)
            .mapToObj(i -> workOut(i / SIDE / SIDE, i / SIDE % SIDE - KEPT, i % SIDE - KEPT))
            .toArray(Sightline[]::new);

    /** For a facing in hexsides from east, and the step from the aircraft to the hex. */
    static Sightline of(int facing, int dq, int dr) {
        return Math.abs(dq) <= KEPT && Math.abs(dr) <= KEPT
                ? NEAR[(facing * SIDE + dq + KEPT) * SIDE + dr + KEPT]
                : workOut(facing, dq, dr);
    }

    private static Sightline workOut(int hexsides, int dq, int dr) {
        Facing facing = Facing.fromEast(hexsides);
        Hex hex = new Hex(dq, dr);
        Hex seen = hex.seenFrom(Hex.ORIGIN, facing);
        double length = Math.sqrt(dq * dq + dq * dr + dr * dr);
        return new Sightline(
                Hex.ORIGIN.distanceTo(hex),
                FiringRole.PLOTTED.covers(Mount.FIXED, Hex.ORIGIN, facing, hex),
                Mount.NOSE.covers(Hex.ORIGIN, facing, hex),
                Mount.REAR.covers(Hex.ORIGIN, facing, hex),
                length == 0 ? 0 : (seen.q() + seen.r() / 2.0) / length);
    }
}
