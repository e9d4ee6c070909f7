package tailskid.engine.pilot;

import java.util.Comparator;
import tailskid.engine.game.Order;
import tailskid.engine.rules.Course;

/** A move and its appraisal. */
record CandidateMove(Order.Fly order, Course course, Appraisal appraisal) {
    static final Comparator<CandidateMove> BEST_FIRST = Comparator.comparingDouble(choice -> -choice.value());

    double value() {
        return appraisal.value();
    }

    /** Whether the aircraft leaves the map or lands. */
    boolean endsTheSortie() {
        return course.leavesTheMap() || course.isLanding();
    }
}
