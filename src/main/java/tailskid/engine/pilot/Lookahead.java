package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.Initiative;
import tailskid.engine.rules.Modifier;
import tailskid.engine.rules.Roll;

/**
 * The expert's search. It plays the fight on from each of a veteran's best moves, with a veteran in every cockpit, its
 * wingmen's too, and adds up what both sides gain. The few that come out best are then played on further.
 */
final class Lookahead {
    /** The budget of positions to search for one move, in each round. */
    private static final int POSITIONS = 48;

    private static final int FEWEST_PLACES = 6;
    private static final int EACH_PLACE = 3;

    /** The depth of the first round. A ply is one side's moves, so a segment may hold more than one. */
    private static final int PLIES = 2;

    private static final int FINALISTS = 4;

    /** The share of the {@link Effort} that the first round leaves unspent. */
    private static final double KEPT_FOR_FINALISTS = 0.3;

    /** The depth for finalists, which is cut where a segment holds several plies. */
    private static final int FINAL_PLIES = 4;

    /** Discounts each later segment, which is less certain. */
    private static final double DISCOUNT = 0.85;

    /** The weight kept on the move's own appraisal, in case the enemy takes a shot that a veteran would not. */
    private static final double STATIC_WEIGHT = 0.15;

    private final Strategy strategy;
    private final Battle battle;
    private final Aircraft aircraft;
    private final Caution caution;
    private final int pliesPerSegment;

    Lookahead(Strategy strategy, Battle battle, Aircraft aircraft) {
        this.strategy = strategy;
        this.battle = battle;
        this.aircraft = aircraft;
        this.caution = Caution.wary(strategy, battle, aircraft).farSighted();
        this.pliesPerSegment = battle.turnOrder().sides(aircraft.side()).size();
    }

    private Evaluator evaluator() {
        return new Evaluator(strategy, battle, aircraft, caution);
    }

    /** The finalists, the best first. */
    List<RatedMove> rank() {
        int positionsEach = battle.sky().flying().size() * pliesPerSegment;
        int places = Math.max(FEWEST_PLACES, POSITIONS / positionsEach / EACH_PLACE);
        List<CandidateMove> moves = MoveSearch.best(evaluator(), places, EACH_PLACE);
        List<CandidateMove> finalists = bestFirst(moves, places * EACH_PLACE, PLIES, KEPT_FOR_FINALISTS).stream()
                .map(RatedMove::choice)
                .toList();
        return bestFirst(finalists, FINALISTS, FINAL_PLIES / pliesPerSegment, 0);
    }

    /** Rates the first so many moves, or fewer if that would leave less than a share of the effort. */
    private List<RatedMove> bestFirst(List<CandidateMove> moves, int most, int plies, double effortToKeep) {
        List<RatedMove> rated = new ArrayList<>();
        for (CandidateMove move : moves.subList(0, Math.min(most, moves.size()))) {
            if (rated.isEmpty() || strategy.effort().hasLeft(effortToKeep)) {
                rated.add(rate(move, plies));
            }
        }
        rated.sort(RatedMove.BEST_FIRST);
        return rated;
    }

    /** A move, judged as a finalist is. */
    RatedMove rate(Course course) {
        return rate(evaluator().appraise(course), FINAL_PLIES / pliesPerSegment);
    }

    private RatedMove rate(CandidateMove choice, int plies) {
        Appraisal now = choice.appraisal();
        if (choice.endsTheSortie()) {
            return new RatedMove(choice, now.value());
        }
        double sequel = playOn(Rehearsal.of(strategy, battle).after(choice), plies);
        return new RatedMove(
                choice,
                STATIC_WEIGHT * now.value() + (1 - STATIC_WEIGHT) * (now.immediate() + now.of(Term.COURSE) + sequel));
    }

    /** What the rest of this segment, and so many more plies, should bring to this side. */
    private double playOn(Rehearsal rehearsal, int plies) {
        Aircraft mover = rehearsal.nextMover().orElse(null);
        if (mover == null) {
            return plies == 0 ? 0 : DISCOUNT * playNext(rehearsal, plies);
        }
        Battle imagined = rehearsal.battle();
        Caution wary = Caution.wary(strategy, imagined, mover);
        Evaluator evaluator =
                new Evaluator(strategy, imagined, mover, mover.side() == aircraft.side() ? wary.withTeamwork() : wary);
        CandidateMove choice = MoveSearch.best(evaluator, 1, 1).get(0);
        return rehearsal.chanceOf(choice) * gain(mover, choice.appraisal(), plies == 0)
                + playOn(rehearsal.after(choice), plies);
    }

    /** Where dice decide which side moves first, both orders are played and weighted by their chances. */
    private double playNext(Rehearsal rehearsal, int plies) {
        int left = plies - pliesPerSegment;
        if (!battle.turnOrder().rollsForMoveOrder()) {
            return playOn(rehearsal.nextSegment(), left);
        }
        Side side = aircraft.side();
        double last = chanceToMoveLast(rehearsal.battle());
        return last * playOn(rehearsal.nextSegment(side.enemy()), left)
                + (1 - last) * playOn(rehearsal.nextSegment(side), left);
    }

    /** A move's gain for this side. At the search horizon it adds an estimate of what would follow. */
    private double gain(Aircraft mover, Appraisal appraisal, boolean last) {
        double open = battle.turnOrder().rewardsTailing()
                ? appraisal.of(Term.TAIL)
                : caution.wariness() * appraisal.of(Term.REPLY);
        double gain = appraisal.immediate() + (last ? DISCOUNT * open : 0);
        if (mover.side() != aircraft.side()) {
            return -caution.wariness() * gain;
        }
        return gain + (last && mover.id().equals(aircraft.id()) ? appraisal.of(Term.COURSE) : 0);
    }

    /** The chance of moving after the nearest enemy. */
    private double chanceToMoveLast(Battle imagined) {
        Aircraft moved = imagined.aircraft(aircraft.id());
        Initiative initiative = new Initiative(imagined.sky());
        int edge = imagined.sky().flying(aircraft.side().enemy()).stream()
                .min(Comparator.comparingInt(enemy -> enemy.hex().distanceTo(moved.hex())))
                .map(enemy -> Modifier.total(initiative.modifiers(moved)) - Modifier.total(initiative.modifiers(enemy)))
                .orElse(0);
        // In 72nds: a win on the dice counts 2, and a tie 1.
        return Roll.meanOnTwoDice(own ->
                        (int) Math.round(36 * Roll.meanOnTwoDice(other -> 1 + Integer.signum(own + edge - other))))
                / 72;
    }
}
