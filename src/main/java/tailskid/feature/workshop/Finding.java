package tailskid.feature.workshop;

/**
 * A refusal or a warning about a design.
 *
 * @param refusal whether it stops the design from being built; if not, it is a warning
 * @param field the choice at fault, as a design file names it, such as {@code engine.horsepower}
 * @param cause a sentence without its full stop
 */
public record Finding(boolean refusal, String field, String cause, String remedy) {
    public String text() {
        return cause + ". " + remedy;
    }
}
