package tailskid.engine.map;

/** Who holds the ground under a hex. */
public enum Ground {
    ALLIED,
    NO_MANS_LAND,
    GERMAN
}
