package tailskid.engine.map;

import java.util.List;

/** The six hexsides, in clockwise order. */
public enum Facing {
    E(0, 1, 0),
    SE(1, 1, -1),
    SW(2, 0, -1),
    W(3, -1, 0),
    NW(4, -1, 1),
    NE(5, 0, 1);

    public static final List<Facing> ALL = List.of(values());

    private static final Facing[] CLOCKWISE = values();

    private final int hexsides;
    private final int dq;
    private final int dr;

    Facing(int hexsides, int dq, int dr) {
        this.hexsides = hexsides;
        this.dq = dq;
        this.dr = dr;
    }

    /** The facing this many hexsides clockwise from east. */
    public static Facing fromEast(int hexsides) {
        return CLOCKWISE[Math.floorMod(hexsides, 6)];
    }

    /** Hexsides clockwise from east, 0 to 5. */
    public int hexsides() {
        return hexsides;
    }

    public int dq() {
        return dq;
    }

    public int dr() {
        return dr;
    }

    /** Turned right by a positive number of hexsides, left by a negative one. */
    public Facing turned(int turn) {
        return fromEast(hexsides + turn);
    }

    /** One hexside to the left, without the division in {@link #turned}. */
    public Facing left() {
        return CLOCKWISE[hexsides == 0 ? 5 : hexsides - 1];
    }

    public Facing opposite() {
        return turned(3);
    }

    /** The fewest hexsides between two facings, 0 to 3. */
    public int angleTo(Facing other) {
        int right = Math.floorMod(other.hexsides - hexsides, 6);
        return Math.min(right, 6 - right);
    }
}
