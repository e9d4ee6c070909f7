package tailskid.feature.workshop;

/**
 * The lifting surfaces.
 *
 * @param areaM2 that of all the wings together
 */
public record Wings(int count, double spanM, double areaM2) {
    /** The mean width of one wing, from front to back. */
    public double chordM() {
        return areaM2 / count / spanM;
    }

    public double aspectRatio() {
        return spanM / chordM();
    }
}
