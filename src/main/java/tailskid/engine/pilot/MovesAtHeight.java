package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Ending;
import tailskid.engine.rules.Fireball;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.Reach;
import tailskid.engine.rules.Sky;
import tailskid.engine.rules.SpeedAndHeight;

/**
 * The moves of one aircraft to one altitude. They come from the reach in open sky, which is cached; the real
 * map is searched only where some paths do work.
 */
final class MovesAtHeight {
    private final Hex start;
    private final Board board;
    private final List<SpeedAndHeight> speedsAndHeights;
    private final SpeedAndHeight fastest;
    private final Reach[] reaches;
    private final boolean working;
    private final List<Hex> taken;
    private final List<Fireball> flames;
    private final Fireball.Exposure unavoidable;
    private final double unavoidableHazard;

    private MovesAtHeight(Evaluator evaluator, Navigator navigator, List<SpeedAndHeight> speedsAndHeights) {
        Aircraft aircraft = evaluator.aircraft();
        Sky sky = evaluator.view().battle().sky();
        this.start = aircraft.hex();
        this.board = sky.board();
        this.speedsAndHeights = speedsAndHeights;
        this.fastest = speedsAndHeights.get(speedsAndHeights.size() - 1);
        this.working = evaluator.worksOnTheWay(fastest);
        this.reaches = new Reach[speedsAndHeights.size()];
        Arrays.setAll(
                reaches,
                i -> working
                        ? navigator.reach(speedsAndHeights.get(i))
                        : Reach.inOpenSky(aircraft.facing(), navigator.handling(speedsAndHeights.get(i))));
        this.taken = sky.takenAt(fastest.altitude(), aircraft);
        this.flames = sky.fireballsNear(aircraft.position(), fastest);
        this.unavoidable = Fireball.exposure(flames, aircraft.position().ahead());
        this.unavoidableHazard = evaluator.hazardOf(unavoidable);
    }

    /** Every altitude but those of an overdive, which is never worth its risk. */
    static List<MovesAtHeight> of(Evaluator evaluator, Navigator navigator) {
        return byAltitude(navigator.envelope().speedsAndHeights()).stream()
                .filter(speedsAndHeights -> !speedsAndHeights.get(0).overdive())
                .map(speedsAndHeights -> new MovesAtHeight(evaluator, navigator, speedsAndHeights))
                .toList();
    }

    /** Splits an envelope's speeds and heights into runs of one altitude, each from the slowest up. */
    static List<List<SpeedAndHeight>> byAltitude(List<SpeedAndHeight> speedsAndHeights) {
        List<List<SpeedAndHeight>> levels = new ArrayList<>();
        int first = 0;
        for (int i = 1; i <= speedsAndHeights.size(); i++) {
            if (i == speedsAndHeights.size()
                    || speedsAndHeights.get(i).altitude()
                            != speedsAndHeights.get(first).altitude()) {
                levels.add(List.copyOf(speedsAndHeights.subList(first, i)));
                first = i;
            }
        }
        return levels;
    }

    SpeedAndHeight fastest() {
        return fastest;
    }

    /** Whether some paths do work, so that each must be looked at. */
    boolean working() {
        return working;
    }

    List<Fireball> flames() {
        return flames;
    }

    /** The hazard of the flames in the hex ahead, which every move must enter. */
    double unavoidableHazard() {
        return unavoidableHazard;
    }

    /** Whether a hex is on the map, and no nearer the flames than the hex ahead. */
    boolean isPassable(Hex hex) {
        return board.contains(hex)
                && (flames.isEmpty() || Fireball.exposure(flames, hex).compareTo(unavoidable) <= 0);
    }

    boolean canEndIn(Hex hex) {
        int dq = hex.q() - start.q();
        int dr = hex.r() - start.r();
        for (int i = start.distanceTo(hex) > fastest.points() ? -1 : reaches.length - 1; i >= 0; i--) {
            if (reaches[i].endAt(dq, dr) > reaches[i].firstAt(dq, dr)) {
                return taken.isEmpty() || !taken.contains(hex);
            }
        }
        return false;
    }

    /** Whether any of them ends in a hex with a facing and, if that is asked, steady. */
    boolean canAim(Hex hex, Facing facing, boolean steady) {
        int dq = hex.q() - start.q();
        int dr = hex.r() - start.r();
        for (Reach reach : reaches) {
            for (int i = reach.firstAt(dq, dr); i < reach.endAt(dq, dr); i++) {
                if ((!steady || reach.isSteady(i)) && reach.facing(i) == facing) {
                    return true;
                }
            }
        }
        return false;
    }

    List<Ending> endingsIn(Hex hex) {
        int dq = hex.q() - start.q();
        int dr = hex.r() - start.r();
        List<Ending> endings = new ArrayList<>();
        for (int speed = 0; speed < reaches.length; speed++) {
            for (int i = reaches[speed].firstAt(dq, dr); i < reaches[speed].endAt(dq, dr); i++) {
                endings.add(new Ending(start, speedsAndHeights.get(speed), reaches[speed], i));
            }
        }
        return endings;
    }
}
