package tailskid.feature.workshop;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tailskid.common.Words;

/** A sum that carries its reasons. */
record ExplainedSum(List<Term> terms) {
    /** An amount, and what it is for. */
    record Term(double amount, String reason) {}

    ExplainedSum {
        terms = List.copyOf(terms);
    }

    static ExplainedSum of(double amount, String reason) {
        return new ExplainedSum(List.of(new Term(amount, reason)));
    }

    /** With one more term, unless that is too small to matter. */
    ExplainedSum plus(double amount, String reason) {
        return Math.abs(amount) < 0.005
                ? this
                : new ExplainedSum(Stream.concat(terms.stream(), Stream.of(new Term(amount, reason)))
                        .toList());
    }

    double total() {
        return terms.stream().mapToDouble(Term::amount).sum();
    }

    /** Such as "450 for its speed, -100 for its structure". */
    String text() {
        return terms.stream()
                .map(term -> Words.number(term.amount()) + " " + term.reason())
                .collect(Collectors.joining(", "));
    }
}
