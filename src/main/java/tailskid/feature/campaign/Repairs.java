package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Status;

/** The days of repair for each kind of damage. They add up. */
public record Repairs(int heavyDamage, int criticalHit, int forcedLanding) {
    /** Days of repair, and why. */
    public record Item(int days, String reason) {}

    /** The repairs that an aircraft needs if its sortie ends now. */
    List<Item> bill(Aircraft aircraft) {
        List<Item> bill = new ArrayList<>();
        if (hitsToSpare(aircraft) < 0) {
            bill.add(new Item(heavyDamage, "over half damage"));
        }
        if (!aircraft.damage().criticals().isEmpty()) {
            bill.add(new Item(criticalHit, "critical hit"));
        }
        if (aircraft.status() == Status.LANDED_AT_HOME) {
            bill.add(new Item(forcedLanding, "forced landing"));
        }
        return bill.stream().filter(item -> item.days() > 0).toList();
    }

    int days(Aircraft aircraft) {
        return bill(aircraft).stream().mapToInt(Item::days).sum();
    }

    /** The hits that it can still take without passing the half-way bar of its pad. */
    static int hitsToSpare(Aircraft aircraft) {
        return aircraft.type().halfCapacity() - aircraft.damage().hits();
    }
}
