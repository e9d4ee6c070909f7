package tailskid.feature.workshop;

import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.AircraftType;

/** The result of building a sketch. It has no pad if the workshop refuses it, and no prototype if it is hand-set. */
public record Build(Sketch sketch, List<Finding> findings, Optional<Prototype> prototype, Optional<AircraftType> pad) {
    static Build of(Sketch sketch, Workshop workshop) {
        if (sketch.isHandSet()) {
            return new Build(sketch, List.of(), Optional.empty(), sketch.handSetPad());
        }
        Assessment assessment = workshop.assess(sketch.design());
        return new Build(
                sketch,
                assessment.findings(),
                assessment.prototype(),
                assessment.prototype().map(Prototype::aircraft));
    }

    Design design() {
        return sketch.design();
    }
}
