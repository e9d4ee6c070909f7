package tailskid.engine.scenario;

import tailskid.engine.aircraft.Side;

/** How a game can come out. */
public enum Winner {
    ALLIED("Allied victory"),
    GERMAN("German victory"),
    DRAW("Draw");

    private final String label;

    Winner(String label) {
        this.label = label;
    }

    public static Winner of(Side side) {
        return side == Side.ALLIED ? ALLIED : GERMAN;
    }

    public String label() {
        return label;
    }
}
