package tailskid.session;

import tailskid.engine.aircraft.Side;

/**
 * How an aircraft is told from the others: by the shape of its side, one of that side's colours, and a letter or two.
 *
 * @param colour counted from 0
 */
public record Livery(Side side, int colour, String mark) {
    /** How many each side has. A larger force repeats them. */
    public static final int COLOURS = 6;

    public Livery {
        colour %= COLOURS;
    }
}
