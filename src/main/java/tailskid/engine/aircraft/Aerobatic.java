package tailskid.engine.aircraft;

/** What a single-seater may fly under secret orders, in place of a path. */
public enum Aerobatic {
    LOOP("Loop", -1, 0),
    IMMELMANN("Immelmann", 1, 3),
    SPLIT_S("Split-S", 1, 3);

    private final String label;
    private final int ahead;
    private final int turn;

    Aerobatic(String label, int ahead, int turn) {
        this.label = label;
        this.ahead = ahead;
        this.turn = turn;
    }

    public String label() {
        return label;
    }

    /** How many hexes ahead it ends; negative for behind. */
    public int ahead() {
        return ahead;
    }

    /** The hexsides by which it turns the aircraft. */
    public int turn() {
        return turn;
    }
}
