package tailskid.engine.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A hex in axial coordinates: {@code r} counts rows from the south, and {@code q} grows eastward along a row. Players
 * know it by its label, such as {@code KK35}.
 */
public record Hex(int q, int r) implements Comparable<Hex> {

    public static final Hex ORIGIN = new Hex(0, 0);

    private static final Pattern LABEL = Pattern.compile("(([A-Z])\\2{0,3})[- ]?([1-9][0-9]{0,2})");
    private static final int LETTERS = 26;

    /** The hex in a row counted from 0 in the south and a column counted from 0 in the west. */
    public static Hex at(int row, int column) {
        return new Hex(column - (row >> 1), row);
    }

    /** Reads a label in any letter case, with or without a hyphen. */
    public static Optional<Hex> parse(String label) {
        Matcher match = LABEL.matcher(label.strip().toUpperCase(Locale.ROOT));
        if (!match.matches()) {
            return Optional.empty();
        }
        String letters = match.group(1);
        int row = (letters.length() - 1) * LETTERS + letters.charAt(0) - 'A';
        return Optional.of(at(row, Integer.parseInt(match.group(3)) - 1));
    }

    /** The hex with a label that is known to be good. */
    public static Hex of(String label) {
        return parse(label).orElseThrow(() -> new IllegalArgumentException("\"" + label + "\" is not a hex"));
    }

    /** A to Z, then AA, BB and so on. */
    public static String rowLabel(int row) {
        return String.valueOf((char) ('A' + row % LETTERS)).repeat(row / LETTERS + 1);
    }

    public int row() {
        return r;
    }

    public int column() {
        return q + (r >> 1);
    }

    public Hex step(Facing facing) {
        return step(facing, 1);
    }

    public Hex step(Facing facing, int hexes) {
        return new Hex(q + facing.dq() * hexes, r + facing.dr() * hexes);
    }

    public int distanceTo(Hex other) {
        int dq = other.q - q;
        int dr = other.r - r;
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    }

    /** Whether the other hex lies in the row of hexes that runs from here in a direction. */
    public boolean hasInRow(Facing direction, Hex other) {
        return across(direction, other) == 0 && across(direction.left(), other) < 0;
    }

    /** Whether the other hex lies in any of the rows that run through this one. */
    public boolean sharesARowWith(Hex other) {
        return q == other.q || r == other.r || q + r == other.q + other.r;
    }

    /** Whether the other hex lies between the two rows a hexside either side of a direction, both included. */
    public boolean hasInWedge(Facing direction, Hex other) {
        return !equals(other) && across(direction.turned(1), other) >= 0 && across(direction.turned(-1), other) <= 0;
    }

    /** Whether the other hex lies within 30 degrees of a direction, the edges included. */
    public boolean hasInCone(Facing direction, Hex other) {
        Hex seen = other.seenFrom(this, direction);
        return !equals(other) && 3 * Math.abs(seen.r) <= 2 * seen.q + seen.r;
    }

    /** How many rows the other hex lies to the left of the line through here in a direction. */
    private int across(Facing direction, Hex other) {
        return direction.dq() * (other.r - r) - direction.dr() * (other.q - q);
    }

    /** This hex as an aircraft sees it: with itself at the origin, and facing east. */
    public Hex seenFrom(Hex origin, Facing ahead) {
        return new Hex(-origin.across(ahead.left(), this), origin.across(ahead, this));
    }

    /** The facing that points most nearly at another hex. */
    public Facing facingToward(Hex other) {
        Facing nearest = Facing.E;
        int least = Integer.MAX_VALUE;
        for (int hexsides = 0; hexsides < 6; hexsides++) {
            int gap = step(Facing.fromEast(hexsides)).squaredGapTo(other);
            if (gap < least) {
                nearest = Facing.fromEast(hexsides);
                least = gap;
            }
        }
        return nearest;
    }

    private int squaredGapTo(Hex other) {
        int dq = other.q - q;
        int dr = other.r - r;
        return dq * dq + dq * dr + dr * dr;
    }

    /** This hex and every other within a distance, on the map or off it. */
    public List<Hex> within(int distance) {
        List<Hex> hexes = new ArrayList<>();
        for (int dr = -distance; dr <= distance; dr++) {
            for (int dq = Math.max(-distance, -dr - distance); dq <= Math.min(distance, distance - dr); dq++) {
                hexes.add(new Hex(q + dq, r + dr));
            }
        }
        return hexes;
    }

    @Override
    public int compareTo(Hex other) {
        return r != other.r ? Integer.compare(r, other.r) : Integer.compare(q, other.q);
    }

    /** The label. */
    @Override
    public String toString() {
        return r < 0 || column() < 0 ? "(" + q + ", " + r + ")" : rowLabel(r) + (column() + 1);
    }
}
