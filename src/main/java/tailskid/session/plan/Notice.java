package tailskid.session.plan;

/** A line on the planner's card. */
public record Notice(Tone tone, String text) {

    /** Whether a notice is a risk, good news or merely worth knowing. */
    public enum Tone {
        DANGER,
        GOOD,
        QUIET
    }

    public static Notice danger(String text) {
        return new Notice(Tone.DANGER, text);
    }

    public static Notice good(String text) {
        return new Notice(Tone.GOOD, text);
    }

    public static Notice quiet(String text) {
        return new Notice(Tone.QUIET, text);
    }
}
