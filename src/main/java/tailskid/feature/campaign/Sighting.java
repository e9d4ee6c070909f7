package tailskid.feature.campaign;

import tailskid.engine.map.Position;

/**
 * All that the Germans learn of a mission before they answer it.
 *
 * @param height to the nearest 1,000 m
 */
public record Sighting(int aircraft, int height) {
    private static final int PRECISION = 1_000;

    static Sighting of(int aircraft, int altitude) {
        return new Sighting(aircraft, (altitude + PRECISION / 2) / PRECISION * PRECISION);
    }

    /** Such as "2 aircraft at about 3,000 m". */
    public String text() {
        return aircraft + " aircraft " + (height == 0 ? "on the deck" : "at about " + Position.metres(height));
    }
}
