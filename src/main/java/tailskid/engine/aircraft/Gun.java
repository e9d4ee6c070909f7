package tailskid.engine.aircraft;

/** A gun as the aircraft leaves the factory, with its rounds of ammunition. */
public record Gun(Mount mount, GunType type, int ammo) {

    public boolean isFixed() {
        return mount == Mount.FIXED;
    }

    /** "Twin guns" or "Rear gun", as on the status pad. */
    public String label() {
        String guns = type == GunType.TWIN ? "twin guns" : "gun";
        return switch (mount) {
            case FIXED -> type.label();
            case REAR -> "Rear " + guns;
            case NOSE -> "Nose " + guns;
        };
    }
}
