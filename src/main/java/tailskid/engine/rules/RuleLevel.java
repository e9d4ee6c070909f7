package tailskid.engine.rules;

/** How much of the rule book is in use. */
public enum RuleLevel {
    BASIC("Basic", "No sighting, critical hits, overdives or slowing by damage."),
    TOURNAMENT("Tournament", "The full rules: a shot needs a steady approach, and damage tells.");

    private final String label;
    private final String summary;

    RuleLevel(String label, String summary) {
        this.label = label;
        this.summary = summary;
    }

    public String label() {
        return label;
    }

    public String summary() {
        return summary;
    }
}
