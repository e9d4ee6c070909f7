package tailskid.pilot;

import java.util.ArrayList;
import java.util.List;
import tailskid.aircraft.Aircraft;
import tailskid.map.Hex;
import tailskid.rules.Navigator;
import tailskid.rules.Reach;
import tailskid.rules.Sky;
import tailskid.rules.Trim;

/**
 * The moves of one aircraft to one altitude. They come from the reach in open sky, which is known beforehand; the real
 * map is searched only where the path itself matters.
 *
 * @param trims from the slowest up
 * @param working whether some paths do work, so that each must be looked at
 * @param taken the hexes where it may not stop
 */
record Moves(List<Trim> trims, List<Reach> reaches, boolean working, List<Hex> taken) {
    /** Every altitude but those of an overdive, which is never worth its risk. */
    static List<Moves> of(Evaluator evaluator, Navigator navigator) {
        Aircraft aircraft = evaluator.aircraft();
        Sky sky = evaluator.view().battle().sky();
        List<Moves> all = new ArrayList<>();
        for (List<Trim> trims : byAltitude(navigator.envelope().trims())) {
            Trim fastest = trims.get(trims.size() - 1);
            if (!fastest.overdive()) {
                boolean working = evaluator.worksOnTheWay(fastest);
                List<Reach> reaches = new ArrayList<>();
                for (Trim trim : trims) {
                    reaches.add(
                            working
                                    ? navigator.reach(trim)
                                    : Reach.inOpenSky(aircraft.facing(), navigator.handling(trim)));
                }
                all.add(new Moves(trims, reaches, working, sky.takenAt(fastest.altitude(), aircraft)));
            }
        }
        return all;
    }

    /** Splits an envelope's trims into runs of one altitude. */
    static List<List<Trim>> byAltitude(List<Trim> trims) {
        List<List<Trim>> levels = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= trims.size(); i++) {
            if (i == trims.size() || trims.get(i).altitude() != trims.get(start).altitude()) {
                levels.add(List.copyOf(trims.subList(start, i)));
                start = i;
            }
        }
        return levels;
    }

    Trim fastest() {
        return trims.get(trims.size() - 1);
    }

    /** Whether any of them ends at an offset from the start. */
    boolean reach(int dq, int dr) {
        for (int i = reaches.size() - 1; i >= 0; i--) {
            if (reaches.get(i).endAt(dq, dr) > reaches.get(i).firstAt(dq, dr)) {
                return true;
            }
        }
        return false;
    }
}
