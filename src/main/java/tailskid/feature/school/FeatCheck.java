package tailskid.feature.school;

/**
 * A feat that an exercise calls for, or forbids.
 *
 * @param atLeast how much of it, in the feat's own measure
 * @param otherwise the instructor's advice if the check fails
 */
public record FeatCheck(Feat feat, int atLeast, boolean not, String otherwise) {
    /** Whether it is met, given the highest measure of the feat so far. */
    boolean isMetBy(int measure) {
        return (measure >= atLeast) != not;
    }
}
