package tailskid.engine.pilot;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Course;

/** Good places for a move that has no shot to take: hard to attack, or on an enemy's tail, and still near the fight. */
public final class Vantages {
    /** Many of the best places are one hex at several heights. */
    private static final int HEIGHTS_PER_HEX = 8;

    private Vantages() {}

    /** At most so many, each in another hex, the best first. */
    public static List<Course> of(SideView view, Aircraft aircraft, int most) {
        Evaluator evaluator = new Evaluator(new Strategy(view), view.battle(), aircraft, Caution.SHY);
        Set<Hex> seen = new HashSet<>();
        return MoveSearch.best(evaluator, most * HEIGHTS_PER_HEX, 1).stream()
                .filter(choice -> !choice.endsTheSortie())
                .map(CandidateMove::course)
                .filter(course -> seen.add(course.end().hex()))
                .limit(most)
                .toList();
    }
}
