package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.rules.Shot;

/** What a move is worth, term by term. Good news is positive. */
@SuppressWarnings("EnumOrdinal") // An array by term, since thousands are made for each move.
final class Appraisal {
    private final double[] terms = new double[Term.COUNT];
    private final Caution caution;
    private List<Shot> shots = List.of();

    Appraisal(Caution caution) {
        this.caution = caution;
    }

    void add(Term term, double value) {
        terms[term.ordinal()] += value;
    }

    void take(List<Shot> volley) {
        shots = volley;
    }

    double of(Term term) {
        return terms[term.ordinal()];
    }

    /** The shots that it would take. */
    List<Shot> shots() {
        return shots;
    }

    /** What the move itself gains and loses, leaving out all that it only prepares or allows. */
    double outright() {
        return of(Term.SHOT) + of(Term.RETURN_FIRE) + of(Term.FLAK) + of(Term.HAZARD) + of(Term.WORK);
    }

    /** The sum, as the pilot's temper weighs it. */
    double value() {
        return outright() + caution.wariness() * of(Term.REPLY) + caution.guile() * of(Term.TAIL) + of(Term.COURSE);
    }
}
