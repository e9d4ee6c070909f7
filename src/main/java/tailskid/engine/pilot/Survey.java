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
import tailskid.engine.rules.Trim;

/**
 * Finds the best few of an aircraft's tens of thousands of moves. Each place, which is a hex and an altitude, gets a
 * rough hope of what it could be worth. The most hopeful place has its hope refined, or if that is done its endings
 * appraised, until no place is left that could beat those found.
 */
final class Survey {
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

    private record Place(Moves level, Hex hex, double hope, boolean refined) implements Comparable<Place> {
        @Override
        public int compareTo(Place other) {
            return Double.compare(other.hope, hope);
        }
    }

    private record Candidate(Ending ending, double value) {}

    private Survey(Evaluator evaluator, int places, int eachPlace) {
        this.evaluator = evaluator;
        this.aircraft = evaluator.aircraft();
        this.board = evaluator.view().battle().board();
        this.navigator = evaluator.view().navigator(aircraft);
        this.places = places;
        this.eachPlace = eachPlace;
    }

    /** The best endings in each of the best places, and any way home off the map; the best first. */
    static List<Choice> best(Evaluator evaluator, int places, int eachPlace) {
        return new Survey(evaluator, places, eachPlace).run();
    }

    private List<Choice> run() {
        List<Moves> levels = Moves.of(evaluator, navigator);
        PriorityQueue<Place> open = new PriorityQueue<>(places(levels));
        while (!open.isEmpty() && open.element().hope() > toBeat) {
            Place place = open.remove();
            if (place.refined()) {
                visit(place.level(), place.hex());
            } else {
                open.add(
                        new Place(place.level(), place.hex(), evaluator.refinedHope(place.level(), place.hex()), true));
            }
        }
        List<Choice> choices = new ArrayList<>();
        shortlist.forEach(place -> place.forEach(
                it -> choices.add(choice(it.ending().trim(), it.ending().move()))));
        if (choices.isEmpty()) {
            addLastResorts(choices);
        } else if (evaluator.wantsToLeave()) {
            levels.forEach(level -> addExit(level.fastest(), aircraft.side().homeEdge(), choices));
        }
        choices.sort(Choice.BEST_FIRST);
        return choices;
    }

    private List<Place> places(List<Moves> levels) {
        int radius = levels.stream()
                .mapToInt(level -> level.fastest().points())
                .max()
                .orElse(0);
        List<Place> all = new ArrayList<>();
        for (Hex hex : aircraft.hex().within(radius)) {
            if (board.contains(hex)) {
                for (Moves level : levels) {
                    if (level.canEndIn(hex)) {
                        all.add(new Place(level, hex, evaluator.roughHope(level, hex), false));
                    }
                }
            }
        }
        return all;
    }

    private void visit(Moves level, Hex hex) {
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

    private void rate(Moves level, Ending ending, List<Candidate> candidates) {
        Appraisal appraisal = evaluator.appraise(ending.trim(), ending.flight());
        double value = appraisal.value() + level.scorching();
        if (value <= toBeat && eachPlace == 1) {
            return;
        }
        if (ending.reach().keepsTo(level::isPassable, aircraft.position(), ending.index())) {
            candidates.add(new Candidate(ending, value));
        } else if (value > toBeat
                && !(level.flames().isEmpty() && appraisal.shots().isEmpty())) {
            // Only flames or a shot are worth searching the real map for another path.
            navigator.endingsAt(ending.trim(), ending.hex()).stream()
                    .filter(other -> other.flight().equals(ending.flight()))
                    .forEach(other -> candidates.add(inFull(other)));
        }
    }

    private Candidate inFull(Ending ending) {
        return new Candidate(ending, choice(ending.trim(), ending.move()).value());
    }

    /** The first few that differ in facing or speed. */
    private List<Candidate> distinct(List<Candidate> candidates) {
        Set<Integer> seen = new HashSet<>();
        return candidates.stream()
                .filter(it -> seen.add(
                        it.ending().trim().speed() * 6 + it.ending().facing().hexsides()))
                .limit(eachPlace)
                .toList();
    }

    /** With its back to the wall, an aircraft tries overdives, blocked endings and every edge. */
    private void addLastResorts(List<Choice> choices) {
        for (Trim trim : navigator.envelope().trims()) {
            navigator.endings(trim).forEach(ending -> choices.add(choice(trim, ending.move())));
            for (Edge edge : Edge.values()) {
                addExit(trim, edge, choices);
            }
        }
    }

    private void addExit(Trim trim, Edge edge, List<Choice> choices) {
        if (board.distanceTo(edge, aircraft.hex()) < trim.points()) {
            navigator.exit(trim, edge).ifPresent(move -> choices.add(choice(trim, move)));
        }
    }

    private Choice choice(Trim trim, Move move) {
        return evaluator.appraise(navigator.sketch(trim, move.path()).orThrow());
    }
}
