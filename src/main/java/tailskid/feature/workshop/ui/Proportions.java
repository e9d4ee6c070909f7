package tailskid.feature.workshop.ui;

import java.util.List;
import java.util.stream.IntStream;
import tailskid.feature.workshop.Design;

/**
 * Where a design's parts lie in its plan view, in metres out from the centre line and back from the nose. Span and chord
 * are the design's own; the rest is in the usual proportion to them. Even a refused design must be drawn.
 */
record Proportions(Design design) {
    double tip() {
        return Math.max(3, Math.min(50, design.wings().spanM())) / 2;
    }

    double chord() {
        return Math.max(
                0.25,
                Math.min(0.8 * tip(), design.wings().areaM2() / design.wings().count() / (2 * tip())));
    }

    double length() {
        return Math.max(trailingEdge() + seats() + 2, 2.2 + 0.84 * tip() + 0.6 * chord() + seats());
    }

    /** Half the width of the body. */
    double beam() {
        return 0.36 + 0.0006 * Math.min(450, design.engine().horsepower());
    }

    /** An odd engine is on the centre line, and the rest are in pairs on the wings. */
    boolean hasMiddleEngine() {
        return design.engine().count() % 2 == 1;
    }

    boolean hasNoseEngine() {
        return hasMiddleEngine() && !design.isPusher();
    }

    boolean hasBooms() {
        return hasMiddleEngine() && design.isPusher();
    }

    List<Double> nacelles() {
        int pairs = design.engine().count() / 2;
        double pitch = Math.min(2.8, 0.8 * tip() / (pairs + 0.5));
        return IntStream.rangeClosed(1, pairs).mapToObj(pair -> pair * pitch).toList();
    }

    /** Of the top wing (0), or of one below it. */
    double leadingEdge(int wing) {
        double nose = switch (design.engine().type()) {
            case ROTARY -> 1.05;
            case VEE -> 1.4;
            case INLINE -> 1.65;
        };
        return (hasNoseEngine() ? nose : 2.3) + 0.4 * chord() * wing;
    }

    double trailingEdge() {
        return leadingEdge(design.wings().count() - 1) + chord();
    }

    double cockpit() {
        return hasNoseEngine() ? leadingEdge(0) + chord() + 0.3 : 1.75;
    }

    /** The seats behind the pilot's or, with the engine out of the way, in the nose and behind the wings. */
    List<Double> observers() {
        List<Double> places = hasNoseEngine()
                ? List.of(cockpit() + 0.95, cockpit() + 1.8)
                : List.of(0.75, leadingEdge(0) + chord() + 0.3);
        return places.subList(0, Math.min(places.size(), design.crew() - 1));
    }

    private double seats() {
        return 0.7 * Math.min(2, design.crew() - 1);
    }
}
