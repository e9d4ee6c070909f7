package tailskid.feature.workshop;

/** What an aircraft does on its trials, fully loaded. Speeds are at sea level. */
public record Trials(
        double loadedKg, double maxSpeedKmh, double stallSpeedKmh, double minutesTo1000m, double ceilingM) {
    /** The mean over the first 1,000 m. */
    double climbMPerMinute() {
        return 1000 / minutesTo1000m;
    }
}
