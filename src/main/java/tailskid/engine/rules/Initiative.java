package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Mount;

/** Tailing, and what each aircraft adds to its initiative dice. */
public record Initiative(Sky sky) {

    /** The ids of the aircraft that are on an enemy's tail. */
    public List<String> tailing() {
        return sky.flying().stream().filter(this::isTailing).map(Aircraft::id).toList();
    }

    public boolean isTailing(Aircraft aircraft) {
        return quarry(aircraft).isPresent();
    }

    /** The nearest enemy that is close ahead and pointing away. */
    public Optional<Aircraft> quarry(Aircraft pursuer) {
        Aircraft nearest = null;
        for (Aircraft enemy : sky.flying(pursuer.side().enemy())) {
            if (tails(pursuer, enemy) && (nearest == null || range(pursuer, enemy) < range(pursuer, nearest))) {
                nearest = enemy;
            }
        }
        return Optional.ofNullable(nearest);
    }

    private static int range(Aircraft pursuer, Aircraft quarry) {
        return Gunnery.range(pursuer.position(), quarry.hex(), quarry.altitude());
    }

    public boolean tails(Aircraft pursuer, Aircraft quarry) {
        RuleTables tables = sky.rules().tables();
        return Mount.NOSE.covers(pursuer.hex(), pursuer.facing(), quarry.hex())
                && Mount.REAR.covers(quarry.hex(), quarry.facing(), pursuer.hex())
                && range(pursuer, quarry) <= tables.initiative().tailingRange()
                && Math.abs(pursuer.altitude() - quarry.altitude())
                        <= tables.gunnery().maxAltitudeGap()
                && !sky.weather().hides(pursuer)
                && !sky.weather().hides(quarry);
    }

    public List<Modifier> modifiers(Aircraft aircraft) {
        RuleTables.InitiativeTable table = sky.rules().tables().initiative();
        List<Modifier> modifiers =
                new ArrayList<>(Modifier.forRank(aircraft.crew().rank()));
        if (isTailing(aircraft)) {
            modifiers.add(new Modifier(table.tailing(), Modifier.Reason.TAILING));
        }
        if (isHighest(aircraft)) {
            modifiers.add(new Modifier(table.highest(), Modifier.Reason.HIGHEST));
        }
        if (aircraft.type().isTwoSeater()) {
            modifiers.add(new Modifier(table.twoSeater(), Modifier.Reason.TWO_SEATER));
        }
        return List.copyOf(modifiers);
    }

    private boolean isHighest(Aircraft aircraft) {
        return sky.flying().stream()
                .allMatch(other -> other.id().equals(aircraft.id()) || other.altitude() < aircraft.altitude());
    }
}
