package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Ending;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.SpeedAndHeight;

/**
 * Finds the best few of an aircraft's tens of thousands of moves, by branch and bound. Each place, which is a hex and
 * an altitude, gets a cheap upper bound on its value. The place with the highest bound has it tightened or, if that is
 * done, has its endings appraised, until no place is left that could beat those found.
 */
final class MoveSearch {
    private final Evaluator evaluator;
    private final Aircraft aircraft;
    private final Board board;
    private final Navigator navigator;
    private final int places;
    private final int eachPlace;

    /** The endings of each of the best places so far: the best ending first, and the worst place at the head. */
    private final PriorityQueue<List<Candidate>> shortlist =
            new PriorityQueue<>(Comparator.comparingDouble(place -> place.get(0).value()));

    private double toBeat = Double.NEGATIVE_INFINITY;

    private record Place(MovesAtHeight level, Hex hex, double bound, boolean tight) implements Comparable<Place> {
        @Override
        public int compareTo(Place other) {
            return Double.compare(other.bound, bound);
        }
    }

    private record Candidate(Ending ending, double value) {}

    private MoveSearch(Evaluator evaluator, int places, int eachPlace) {
        this.evaluator = evaluator;
        this.aircraft = evaluator.aircraft();
        this.board = evaluator.view().battle().board();
        this.navigator = evaluator.view().navigator(aircraft);
        this.places = places;
        this.eachPlace = eachPlace;
    }

    /** The best endings in each of the best places, and any way home off the map; the best first. */
    static List<CandidateMove> best(Evaluator evaluator, int places, int eachPlace) {
        return new MoveSearch(evaluator, places, eachPlace).run();
    }

    private List<CandidateMove> run() {
        List<MovesAtHeight> levels = MovesAtHeight.of(evaluator, navigator);
        PriorityQueue<Place> open = new PriorityQueue<>(places(levels));
        while (!open.isEmpty() && open.element().bound() > toBeat) {
            Place place = open.remove();
            if (place.tight()) {
                visit(place.level(), place.hex());
            } else {
                open.add(new Place(place.level(), place.hex(), evaluator.tightBound(place.level(), place.hex()), true));
            }
        }
        List<CandidateMove> choices = new ArrayList<>();
        shortlist.forEach(place -> place.forEach(it ->
                choices.add(choice(it.ending().speedAndHeight(), it.ending().move()))));
        if (choices.isEmpty()) {
            addLastResorts(choices);
        } else if (evaluator.wantsToLeave()) {
            levels.forEach(level -> addExit(level.fastest(), aircraft.side().homeEdge(), choices));
        }
        choices.sort(CandidateMove.BEST_FIRST);
        return choices;
    }

    private List<Place> places(List<MovesAtHeight> levels) {
        int radius = levels.stream()
                .mapToInt(level -> level.fastest().points())
                .max()
                .orElse(0);
        List<Place> all = new ArrayList<>();
        for (Hex hex : aircraft.hex().within(radius)) {
            if (board.contains(hex)) {
                for (MovesAtHeight level : levels) {
                    if (level.canEndIn(hex)) {
                        all.add(new Place(level, hex, evaluator.roughBound(level, hex), false));
                    }
                }
            }
        }
        return all;
    }

    private void visit(MovesAtHeight level, Hex hex) {
        List<Candidate> candidates = new ArrayList<>();
        for (Ending ending : level.endingsIn(hex)) {
            if (level.working()) {
                candidates.add(inFull(ending));
            } else {
                rate(level, ending, candidates);
            }
        }
        candidates.sort(Comparator.comparingDouble(candidate -> -candidate.value()));
        if (!candidates.isEmpty() && candidates.get(0).value() > toBeat) {
            shortlist.add(distinct(candidates));
            if (shortlist.size() > places) {
                shortlist.remove();
            }
            toBeat = shortlist.size() == places ? shortlist.element().get(0).value() : toBeat;
        }
    }

    private void rate(MovesAtHeight level, Ending ending, List<Candidate> candidates) {
        Appraisal appraisal = evaluator.appraise(ending.speedAndHeight(), ending.flight());
        double value = appraisal.value() + level.unavoidableHazard();
        if (value <= toBeat && eachPlace == 1) {
            return;
        }
        if (ending.reach().keepsTo(level::isPassable, aircraft.position(), ending.index())) {
            candidates.add(new Candidate(ending, value));
        } else if (value > toBeat
                && !(level.flames().isEmpty() && appraisal.shots().isEmpty())) {
            // Only flames or a shot are worth searching the real map for another path.
            navigator.endingsAt(ending.speedAndHeight(), ending.hex()).stream()
                    .filter(other -> other.flight().equals(ending.flight()))
                    .forEach(other -> candidates.add(inFull(other)));
        }
    }

    private Candidate inFull(Ending ending) {
        return new Candidate(
                ending, choice(ending.speedAndHeight(), ending.move()).value());
    }

    /** The first few that differ in facing or speed. */
    private List<Candidate> distinct(List<Candidate> candidates) {
        Set<Integer> seen = new HashSet<>();
        return candidates.stream()
                .filter(it -> seen.add(it.ending().speedAndHeight().speed() * 6
                        + it.ending().facing().hexsides()))
                .limit(eachPlace)
                .toList();
    }

    /** When no ordinary move is left, tries overdives, blocked endings and every edge. */
    private void addLastResorts(List<CandidateMove> choices) {
        for (SpeedAndHeight speedAndHeight : navigator.envelope().speedsAndHeights()) {
            navigator.endings(speedAndHeight).forEach(ending -> choices.add(choice(speedAndHeight, ending.move())));
            for (Edge edge : Edge.values()) {
                addExit(speedAndHeight, edge, choices);
            }
        }
    }

    private void addExit(SpeedAndHeight speedAndHeight, Edge edge, List<CandidateMove> choices) {
        if (board.distanceTo(edge, aircraft.hex()) < speedAndHeight.points()) {
            navigator.exit(speedAndHeight, edge).ifPresent(move -> choices.add(choice(speedAndHeight, move)));
        }
    }

    private CandidateMove choice(SpeedAndHeight speedAndHeight, Move move) {
        return evaluator.appraise(navigator.sketch(speedAndHeight, move.path()).orThrow());
    }
}
