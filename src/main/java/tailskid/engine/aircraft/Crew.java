package tailskid.engine.aircraft;

import org.jspecify.annotations.Nullable;

/**
 * The men aboard.
 *
 * @param name the pilot's full name
 * @param observer null in a single-seater
 */
public record Crew(
        String name, Rank rank, Health pilot, @Nullable Health observer, boolean captured) {

    public static Crew fresh(String name, Rank rank, AircraftType type) {
        return new Crew(name, rank, Health.UNHURT, type.isTwoSeater() ? Health.UNHURT : null, false);
    }

    public boolean hasLivingObserver() {
        return observer != null && observer != Health.KILLED;
    }

    /** Killed or captured. */
    public boolean isPilotLost() {
        return pilot == Health.KILLED || captured;
    }

    public Crew pilotSuffers(Health mishap) {
        return new Crew(name, rank, pilot.after(mishap), observer, captured);
    }

    public Crew observerSuffers(Health mishap) {
        return new Crew(name, rank, pilot, observer == null ? null : observer.after(mishap), captured);
    }

    public Crew allSuffer(Health mishap) {
        return pilotSuffers(mishap).observerSuffers(mishap);
    }

    /** Captured, if anyone is alive to be. */
    public Crew takenPrisoner() {
        return new Crew(name, rank, pilot, observer, pilot != Health.KILLED || hasLivingObserver());
    }
}
