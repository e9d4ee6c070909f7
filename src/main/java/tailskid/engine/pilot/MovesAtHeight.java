package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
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
    private final Position start;
    private final Navigator navigator;
    private final Board board;
    private final List<SpeedAndHeight> speedsAndHeights;
    private final SpeedAndHeight fastest;
    private final @Nullable Reach[] reaches;
    private final Footprint footprint;
    private final boolean working;
    private final boolean clearSky;
    private final List<Hex> taken;
    private final List<Fireball> flames;
    private final Fireball.Exposure unavoidable;
    private final double unavoidableHazard;

    private MovesAtHeight(Evaluator evaluator, Navigator navigator, List<SpeedAndHeight> speedsAndHeights) {
        Aircraft aircraft = evaluator.aircraft();
        Sky sky = evaluator.view().battle().sky();
        this.start = aircraft.position();
        this.navigator = navigator;
        this.board = sky.board();
        this.speedsAndHeights = speedsAndHeights;
        this.fastest = speedsAndHeights.get(speedsAndHeights.size() - 1);
        this.working = evaluator.worksOnTheWay(fastest);
        this.reaches = new Reach[speedsAndHeights.size()];
        this.footprint = working ? footprintOnTheMap() : Footprint.inOpenSky(key());
        this.taken = sky.takenAt(fastest.altitude(), aircraft);
        this.flames = sky.fireballsNear(aircraft.position(), fastest);
        this.clearSky = flames.isEmpty() && board.distanceToNearestEdge(start.hex()) >= fastest.points();
        this.unavoidable = Fireball.exposure(flames, aircraft.position().ahead());
        this.unavoidableHazard = evaluator.hazardOf(unavoidable);
    }

    /** Every altitude but those of an overdive, which is never worth its risk. */
    static List<MovesAtHeight> of(Evaluator evaluator, Navigator navigator) {
        List<MovesAtHeight> levels = new ArrayList<>();
        for (List<SpeedAndHeight> level : byAltitude(navigator.envelope().searchable())) {
            if (!level.get(0).overdive()) {
                levels.add(new MovesAtHeight(evaluator, navigator, level));
            }
        }
        return levels;
    }

    /** Splits an envelope's speeds and heights into runs of one altitude, each from the slowest up. */
    static List<List<SpeedAndHeight>> byAltitude(List<SpeedAndHeight> speedsAndHeights) {
        List<List<SpeedAndHeight>> levels = new ArrayList<>();
        int first = 0;
        for (int i = 1; i <= speedsAndHeights.size(); i++) {
            if (i == speedsAndHeights.size()
                    || speedsAndHeights.get(i).altitude()
                            != speedsAndHeights.get(first).altitude()) {
                levels.add(speedsAndHeights.subList(first, i));
                first = i;
            }
        }
        return levels;
    }

    int altitude() {
        return fastest.altitude();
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

    /** Whether an ending's own path stays on the map, and goes no nearer the flames than the hex ahead. */
    boolean isPassable(Ending ending) {
        return clearSky || ending.reach().keepsTo(this::isPassable, start.hex(), ending.index());
    }

    private boolean isPassable(Hex hex) {
        return board.contains(hex)
                && (flames.isEmpty() || Fireball.exposure(flames, hex).compareTo(unavoidable) <= 0);
    }

    /** The hexes where something else is in the way. */
    List<Hex> taken() {
        return taken;
    }

    Footprint.Key key() {
        return Footprint.Key.of(navigator.envelope().performance().maneuver(), speedsAndHeights);
    }

    Footprint footprint() {
        return footprint;
    }

    /** Whether any of them ends in a hex with a facing and, if that is asked, steady. */
    boolean canAim(Hex hex, Facing facing, boolean steady) {
        return (attitudesIn(hex) & Footprint.facing(facing, steady)) != 0;
    }

    /** The {@link Footprint} attitudes in which they can end in a hex. */
    long attitudesIn(Hex hex) {
        Hex seen = hex.seenFrom(start.hex(), start.facing());
        return Footprint.turned(footprint.at(Footprint.cell(seen.q(), seen.r())), start.facing());
    }

    /** The endings in a hex that have one of some {@link Footprint} attitudes. */
    List<Ending> endingsIn(Hex hex, long attitudes) {
        int dq = hex.q() - start.hex().q();
        int dr = hex.r() - start.hex().r();
        List<Ending> endings = new ArrayList<>();
        for (int speed = 0; speed < reaches.length; speed++) {
            Reach reach = reach(speed);
            for (int i = reach.firstAt(dq, dr), end = reach.endAt(dq, dr); i < end; i++) {
                if ((attitudes & Footprint.attitudesLike(reach.facing(i), reach.isSteady(i))) != 0) {
                    endings.add(new Ending(start.hex(), speedsAndHeights.get(speed), reach, i));
                }
            }
        }
        return endings;
    }

    /** Fetched only when wanted, since the search never looks into most altitudes. */
    private Reach reach(int speed) {
        Reach reach = reaches[speed];
        if (reach == null) {
            SpeedAndHeight speedAndHeight = speedsAndHeights.get(speed);
            reach = working
                    ? navigator.reach(speedAndHeight)
                    : Reach.inOpenSky(Facing.E, navigator.handling(speedAndHeight))
                            .turned(start.facing().hexsides());
            reaches[speed] = reach;
        }
        return reach;
    }

    private Footprint footprintOnTheMap() {
        Footprint onTheMap = new Footprint();
        for (int speed = 0; speed < reaches.length; speed++) {
            onTheMap.add(reach(speed).turned(-start.facing().hexsides()));
        }
        return onTheMap;
    }
}
