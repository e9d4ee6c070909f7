package tailskid.feature.workshop;

/**
 * The lifting surfaces.
 *
 * @param areaM2 that of all the wings together
 */
public record Wings(int count, double spanM, double areaM2) {
    /** The mean width of one wing, from front to back. */
    double chordM() {
        return areaM2 / count / spanM;
    }

    double aspectRatio() {
        return spanM / chordM();
    }
}
