package tailskid.pilot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import tailskid.aircraft.Aircraft;
import tailskid.map.Board;
import tailskid.map.Edge;
import tailskid.map.Hex;
import tailskid.rules.Ending;
import tailskid.rules.Fireball;
import tailskid.rules.Move;
import tailskid.rules.Navigator;
import tailskid.rules.Reach;
import tailskid.rules.Sky;
import tailskid.rules.Trim;

/**
 * Finds the best few of an aircraft's tens of thousands of moves. It goes place by place, a place being a hex and an
 * altitude, and looks at the endings there only if the place might beat those already found.
 */
final class Survey {
    private final Evaluator evaluator;
    private final Aircraft aircraft;
    private final Sky sky;
    private final Board board;
    private final Navigator navigator;
    private final int places;
    private final int eachPlace;

    /** The endings of each of the best places so far: the best ending first, and the worst place at the head. */
    private final PriorityQueue<List<Rated>> shortlist =
            new PriorityQueue<>(Comparator.comparingDouble(place -> place.get(0).value()));

    private double toBeat = Double.NEGATIVE_INFINITY;

    private record Rated(Ending ending, double value) {}

    private Survey(Evaluator evaluator, int places, int eachPlace) {
        this.evaluator = evaluator;
        this.aircraft = evaluator.aircraft();
        this.sky = evaluator.view().battle().sky();
        this.board = sky.board();
        this.navigator = evaluator.view().navigator(aircraft);
        this.places = places;
        this.eachPlace = eachPlace;
    }

    /** The best endings in each of the best places, and any way off the map that is as good; the best first. */
    static List<Choice> best(Evaluator evaluator, int places, int eachPlace) {
        return new Survey(evaluator, places, eachPlace).run();
    }

    private List<Choice> run() {
        List<Moves> levels = Moves.of(evaluator, navigator);
        levels.forEach(this::visit);
        List<Choice> choices = new ArrayList<>();
        shortlist.forEach(place -> place.forEach(rated ->
                choices.add(choice(rated.ending().trim(), rated.ending().move()))));
        if (choices.isEmpty()) {
            addLastResorts(choices);
        } else if (evaluator.wantsToLeave()) {
            levels.forEach(level -> addExit(level.fastest(), aircraft.side().homeEdge(), choices));
        }
        choices.sort(Choice.BEST_FIRST);
        return choices;
    }

    private void visit(Moves level) {
        Hex start = aircraft.hex();
        Trim fastest = level.fastest();
        int radius = fastest.points();
        for (int dr = -radius; dr <= radius; dr++) {
            for (int dq = Math.max(-radius, -dr - radius); dq <= Math.min(radius, radius - dr); dq++) {
                Hex hex = new Hex(start.q() + dq, start.r() + dr);
                if (board.contains(hex)
                        && level.reach(dq, dr)
                        && (level.working() || evaluator.mayBeat(toBeat, hex, fastest))
                        && !level.taken().contains(hex)) {
                    visit(level, dq, dr);
                }
            }
        }
    }

    private void visit(Moves level, int dq, int dr) {
        List<Rated> endings = new ArrayList<>();
        for (int speed = 0; speed < level.trims().size(); speed++) {
            Reach reach = level.reaches().get(speed);
            for (int i = reach.firstAt(dq, dr); i < reach.endAt(dq, dr); i++) {
                rate(new Ending(aircraft.hex(), level.trims().get(speed), reach, i), level.working(), endings);
            }
        }
        endings.sort(Comparator.comparingDouble(rated -> -rated.value()));
        if (!endings.isEmpty() && endings.get(0).value() > toBeat) {
            shortlist.add(distinct(endings));
            if (shortlist.size() > places) {
                shortlist.remove();
            }
            toBeat = shortlist.size() == places ? shortlist.element().get(0).value() : toBeat;
        }
    }

    private void rate(Ending ending, boolean working, List<Rated> endings) {
        if (working) {
            endings.add(inFull(ending));
            return;
        }
        Appraisal appraisal = evaluator.appraise(ending.trim(), ending.flight());
        double value = appraisal.value();
        if (value <= toBeat && eachPlace == 1) {
            return;
        }
        boolean flames = !sky.fireballsNear(aircraft.position(), ending.trim()).isEmpty();
        if (ending.reach().staysOn(board, aircraft.position(), ending.index()) && !(flames && isScorched(ending))) {
            endings.add(new Rated(ending, value));
        } else if (value > toBeat && (flames || !appraisal.shots().isEmpty())) {
            // Only flames or a shot are worth searching the real map for another path.
            navigator.endingsAt(ending.trim(), ending.hex()).stream()
                    .filter(other -> other.flight().equals(ending.flight()))
                    .forEach(other -> endings.add(inFull(other)));
        }
    }

    private boolean isScorched(Ending ending) {
        return sky.exposure(
                        navigator.sketch(ending.trim(), ending.move().path()).orThrow())
                != Fireball.Exposure.CLEAR;
    }

    private Rated inFull(Ending ending) {
        return new Rated(ending, choice(ending.trim(), ending.move()).value());
    }

    /** The first few that differ in facing or speed. */
    private List<Rated> distinct(List<Rated> endings) {
        Set<Integer> seen = new HashSet<>();
        return endings.stream()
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
