package tailskid.feature.workshop;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Gun;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Silhouette;

/**
 * What a designer chooses. It may be one that cannot fly: {@link Workshop#assess} says.
 *
 * @param basedOn the id of the stock type from whose pad this one differs, or null if it began blank
 */
public record Design(
        String id,
        String name,
        Side side,
        int year,
        @Nullable String basedOn,
        Engine engine,
        Wings wings,
        Layout layout,
        Structure structure,
        int crew,
        List<Gun> guns,
        boolean camera,
        boolean bombs) {

    /** An ordinary scout to start from. */
    static final Design BLANK = new Design(
            "new-design",
            "New design",
            Side.ALLIED,
            1917,
            null,
            new Engine(EngineType.ROTARY, 130, 1),
            new Wings(2, 8.5, 21.5),
            Layout.TRACTOR,
            Structure.STANDARD,
            1,
            List.of(usualGun(Mount.FIXED, GunType.TWIN)),
            false,
            false);

    public Design {
        guns = List.copyOf(guns);
    }

    /** A gun with the usual ammunition for its kind. */
    static Gun usualGun(Mount mount, GunType type) {
        if (mount == Mount.REAR) {
            return new Gun(mount, type, 6);
        }
        return new Gun(mount, type, type == GunType.TWIN ? 12 : 10);
    }

    public boolean isPusher() {
        return layout == Layout.PUSHER;
    }

    public boolean hasObserver() {
        return crew > 1;
    }

    public Silhouette silhouette() {
        if (isPusher()) {
            return Silhouette.PUSHER;
        }
        if (hasObserver()) {
            return Silhouette.TWO_SEATER;
        }
        return switch (wings.count()) {
            case 1 -> Silhouette.MONOPLANE;
            case 2 -> Silhouette.BIPLANE;
            default -> Silhouette.TRIPLANE;
        };
    }

    Design named(String newId, String newName) {
        return new Design(
                newId, newName, side, year, basedOn, engine, wings, layout, structure, crew, guns, camera, bombs);
    }

    public Design with(Side newSide) {
        return new Design(
                id, name, newSide, year, basedOn, engine, wings, layout, structure, crew, guns, camera, bombs);
    }

    public Design withYear(int newYear) {
        return new Design(
                id, name, side, newYear, basedOn, engine, wings, layout, structure, crew, guns, camera, bombs);
    }

    Design withBase(@Nullable String stockId) {
        return new Design(id, name, side, year, stockId, engine, wings, layout, structure, crew, guns, camera, bombs);
    }

    public Design with(Engine newEngine) {
        return new Design(
                id, name, side, year, basedOn, newEngine, wings, layout, structure, crew, guns, camera, bombs);
    }

    public Design with(Wings newWings) {
        return new Design(
                id, name, side, year, basedOn, engine, newWings, layout, structure, crew, guns, camera, bombs);
    }

    public Design with(Layout newLayout) {
        return new Design(
                id, name, side, year, basedOn, engine, wings, newLayout, structure, crew, guns, camera, bombs);
    }

    public Design with(Structure newStructure) {
        return new Design(
                id, name, side, year, basedOn, engine, wings, layout, newStructure, crew, guns, camera, bombs);
    }

    Design withCrew(int newCrew) {
        return new Design(
                id, name, side, year, basedOn, engine, wings, layout, structure, newCrew, guns, camera, bombs);
    }

    Design withGuns(List<Gun> newGuns) {
        return new Design(
                id, name, side, year, basedOn, engine, wings, layout, structure, crew, newGuns, camera, bombs);
    }

    public Design withStores(boolean newCamera, boolean newBombs) {
        return new Design(
                id, name, side, year, basedOn, engine, wings, layout, structure, crew, guns, newCamera, newBombs);
    }

    static int barrels(Gun gun) {
        return gun.type() == GunType.TWIN ? 2 : 1;
    }
}
