package tailskid.engine.aircraft;

/** The outline an aircraft is drawn with. */
public enum Silhouette {
    MONOPLANE,
    BIPLANE,
    TRIPLANE,
    TWO_SEATER,
    PUSHER
}
