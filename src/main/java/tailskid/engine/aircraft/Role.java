package tailskid.engine.aircraft;

/** What a type was built for. Reconnaissance types carry a camera, and bombers carry bombs. */
public enum Role {
    SCOUT,
    RECONNAISSANCE,
    BOMBER,
    GROUND_ATTACK
}
