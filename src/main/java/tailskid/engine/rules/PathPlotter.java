package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.List;
import tailskid.common.Ruling;
import tailskid.engine.map.Board;
import tailskid.engine.map.Position;

/** Lays a written path out on the map, checking each step. */
final class PathPlotter {

    private PathPlotter() {}

    /** The course so far. It may leave points unspent, but may not overspend. */
    static Ruling<Course> plot(
            Board board, Position start, SpeedAndHeight speedAndHeight, Handling handling, String path) {
        if (!isInLetters(path)) {
            return Ruling.refuse("a path is written with F, L and R only");
        }
        if (!path.isEmpty() && path.charAt(0) != 'F') {
            return Ruling.refuse("a move starts straight ahead: enter a hex before turning");
        }
        List<Course.Leg> legs = new ArrayList<>();
        Position at = start;
        for (int leg = 0; leg < path.length(); leg = endOfLeg(path, leg)) {
            if (!board.contains(at.ahead())) {
                return leg == path.length() - 1
                        ? affordable(new Course(start, speedAndHeight, legs, board.edgeCrossedInto(at.ahead())))
                        : Ruling.refuse("a path ends where it leaves the map");
            }
            String letters = path.substring(leg + 1, endOfLeg(path, leg));
            if (letters.contains("L") && letters.contains("R")) {
                return Ruling.refuse("it can turn only one way in a hex");
            }
            int turn = letters.startsWith("L") ? -letters.length() : letters.length();
            if (!handling.maneuver().allows(turn)) {
                return Ruling.refuse("it cannot turn " + letters.length() + " hexsides in one hex");
            }
            int nth = legs.size() + 1;
            legs.add(new Course.Leg(
                    at.ahead(), at.facing(), turn, handling.turnCost(turn, nth), nth <= speedAndHeight.diveHexes()));
            at = new Position(at.ahead(), at.facing().turned(turn), at.altitude());
        }
        return affordable(new Course(start, speedAndHeight, legs, null));
    }

    /** A loop and not a pattern, since the pilots plot several paths for every move. */
    private static boolean isInLetters(String path) {
        for (int i = 0; i < path.length(); i++) {
            if ("FLR".indexOf(path.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** A leg is an F and the turns after it. */
    private static int endOfLeg(String path, int start) {
        int next = path.indexOf('F', start + 1);
        return next < 0 ? path.length() : next;
    }

    /** Refuses a course that is not yet a whole move. */
    static Ruling<Course> finished(Course course) {
        if (course.leavesTheMap()) {
            return Ruling.allow(course);
        }
        if (course.pointsLeft() > 0) {
            return Ruling.refuse("every point must be spent: " + course.pointsLeft() + " MP left");
        }
        if (course.legs().size() < course.speedAndHeight().diveHexes()) {
            return Ruling.refuse(
                    "the path must enter all " + course.speedAndHeight().diveHexes() + " dive hexes");
        }
        return Ruling.allow(course);
    }

    private static Ruling<Course> affordable(Course course) {
        return course.pointsLeft() >= 0
                ? Ruling.allow(course)
                : Ruling.refuse("that needs " + course.spent() + " MP, and the move has "
                        + course.speedAndHeight().points());
    }
}
