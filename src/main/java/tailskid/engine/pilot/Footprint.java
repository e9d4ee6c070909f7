package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.map.Facing;
import tailskid.engine.rules.BoundedCache;
import tailskid.engine.rules.Envelope;
import tailskid.engine.rules.Handling;
import tailskid.engine.rules.Reach;
import tailskid.engine.rules.SpeedAndHeight;

/**
 * For each hex around an aircraft, the attitudes in which its moves to one altitude can end there. The aircraft starts
 * at the origin, facing east. An attitude is a facing with a last step, or a facing held steady, and each has a bit.
 */
final class Footprint {
    static final int ATTITUDES = 6 * 7;

    static final long ANY_ATTITUDE = (1L << ATTITUDES) - 1;

    /** The last of each facing's seven bits. */
    static final long STEADY_ATTITUDES = (ANY_ATTITUDE / 0x7F) << 6;

    private static final int STEADY = 6;

    /** The same for all, so that a hex has one cell in the footprints of every altitude. */
    private static final int SIDE = 2 * Envelope.LONGEST_SEARCHABLE + 1;

    private static final BoundedCache<Key, Footprint> CACHE =
            BoundedCache.shared(16, footprint -> Long.BYTES * footprint.attitudes.length);

    private final long[] attitudes = new long[SIDE * SIDE];

    /** The cache key: all the moves to one altitude. */
    record Key(ManeuverSchedule maneuver, int diveHexes, int leastPoints, int mostPoints) {
        /** For the speeds of one altitude, from the slowest up. */
        static Key of(ManeuverSchedule maneuver, List<SpeedAndHeight> level) {
            SpeedAndHeight slowest = level.get(0);
            return new Key(
                    maneuver,
                    slowest.diveHexes(),
                    slowest.points(),
                    level.get(level.size() - 1).points());
        }
    }

    static Footprint inOpenSky(Key key) {
        return CACHE.get(key, Footprint::search);
    }

    private static Footprint search(Key key) {
        Footprint footprint = new Footprint();
        for (int points = key.leastPoints(); points <= key.mostPoints(); points++) {
            footprint.add(Reach.inOpenSky(Facing.E, new Handling(key.maneuver(), points, key.diveHexes())));
        }
        return footprint;
    }

    /** For each cell, a bit set of the footprints that cover it. */
    static long[] overlay(List<Footprint> footprints) {
        long[] covering = new long[SIDE * SIDE];
        for (int i = 0; i < footprints.size(); i++) {
            long[] attitudes = footprints.get(i).attitudes;
            for (int cell = 0; cell < covering.length; cell++) {
                covering[cell] |= attitudes[cell] == 0 ? 0 : 1L << i;
            }
        }
        return covering;
    }

    /** The number of an attitude. Its last step counts from its facing, so that turning moves only whole groups of bits. */
    static int attitude(Facing facing, Facing lastStep, boolean steady) {
        return 7 * facing.hexsides()
                + (steady ? STEADY : lastStep.turned(-facing.hexsides()).hexsides());
    }

    /** Some attitudes, each turned clockwise by as much as a facing is from east. */
    static long turned(long attitudes, Facing by) {
        int bits = 7 * by.hexsides();
        return (attitudes << bits | attitudes >>> (ATTITUDES - bits)) & ANY_ATTITUDE;
    }

    /** The bits of the attitudes with a facing: all of them, or only the steady one. */
    static long facing(Facing facing, boolean steady) {
        return (steady ? 1L << STEADY : 0x7FL) << (7 * facing.hexsides());
    }

    /** The bits of the attitudes with a facing that are steady, or of those that are not. */
    static long attitudesLike(Facing facing, boolean steady) {
        return facing(facing, false) & (steady ? STEADY_ATTITUDES : ~STEADY_ATTITUDES);
    }

    void add(Reach reach) {
        for (int i = 0; i < reach.size(); i++) {
            attitudes[cell(reach.dq(i), reach.dr(i))] |=
                    1L << attitude(reach.facing(i), reach.lastStep(i), reach.isSteady(i));
        }
    }

    long at(int cell) {
        return attitudes[cell];
    }

    /** For a hex within reach. */
    static int cell(int q, int r) {
        return (r + SIDE / 2) * SIDE + q + SIDE / 2;
    }
}
