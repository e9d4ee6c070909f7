package tailskid.feature.workshop;

import java.util.List;
import java.util.Optional;

/** What the works makes of a design. There is a prototype unless a finding is a refusal. */
public record Assessment(List<Finding> findings, Optional<Prototype> prototype) {
    public Assessment {
        findings = List.copyOf(findings);
    }
}
