package tailskid.engine.aircraft;

/** A row of the hit table. */
public enum GunType {
    TWIN("Twin guns"),
    SINGLE("Single gun"),
    MG("Machine gun"),
    AA("AA gun");

    private final String label;

    GunType(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
