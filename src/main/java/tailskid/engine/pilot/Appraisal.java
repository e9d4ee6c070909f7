package tailskid.engine.pilot;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.rules.Shot;

/** What a move is worth, term by term. Good news is positive. */
@SuppressWarnings("EnumOrdinal") // An array by term, since thousands are made for each move.
final class Appraisal {
    private final double[] terms = new double[Term.COUNT];
    private final Caution caution;
    private List<ValuedShot> volley = List.of();

    Appraisal(Caution caution) {
        this.caution = caution;
    }

    void add(Term term, double value) {
        terms[term.ordinal()] += value;
    }

    /** A copy with another value for one term. */
    Appraisal with(Term term, double value) {
        Appraisal copy = new Appraisal(caution);
        System.arraycopy(terms, 0, copy.terms, 0, Term.COUNT);
        copy.terms[term.ordinal()] = value;
        copy.volley = volley;
        return copy;
    }

    void take(List<ValuedShot> shots) {
        volley = shots;
        for (int i = 0; i < shots.size(); i++) {
            add(Term.SHOT, shots.get(i).worth());
        }
    }

    /** The chance that an enemy is still there after its shots. */
    double survivalOf(Aircraft enemy) {
        double survival = 1;
        for (int i = 0; i < volley.size(); i++) {
            if (volley.get(i).shot().target().equals(enemy.id())) {
                survival *= 1 - volley.get(i).kill();
            }
        }
        return survival;
    }

    double of(Term term) {
        return terms[term.ordinal()];
    }

    /** The shots that it would take. */
    List<Shot> shots() {
        return Lists.mapped(volley, ValuedShot::shot);
    }

    /** The immediate gains and losses, without the terms that estimate later moves. */
    double immediate() {
        return of(Term.SHOT) + of(Term.RETURN_FIRE) + of(Term.FLAK) + of(Term.HAZARD) + of(Term.WORK);
    }

    /** The sum of the terms, weighted by the pilot's {@link Caution}. */
    double value() {
        return immediate()
                + caution.wariness() * of(Term.REPLY)
                + caution.tailWeight() * of(Term.TAIL)
                + of(Term.COURSE);
    }
}
