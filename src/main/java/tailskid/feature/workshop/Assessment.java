package tailskid.feature.workshop;

import java.util.List;
import java.util.Optional;

/** The workshop's verdict on a design. There is a prototype unless a finding is a refusal. */
public record Assessment(List<Finding> findings, Optional<Prototype> prototype) {
    public Assessment {
        findings = List.copyOf(findings);
    }
}
