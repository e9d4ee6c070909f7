package tailskid.engine.pilot;

/**
 * Numbers that stand for places, the one with the highest bound first. It is a binary heap in two arrays, because a
 * search queues thousands of places and a {@code PriorityQueue} of objects would take a third of its time. The order of
 * equal bounds decides between equal moves, so a change to the sifting changes the game that a seed gives.
 */
final class PlaceQueue {
    private final long[] keys;
    private final int[] places;
    private int size;

    PlaceQueue(int capacity) {
        keys = new long[capacity];
        places = new int[capacity];
    }

    /** Adds a place out of order. Once all are in, {@link #order} sorts them out more quickly than one by one. */
    void append(int place, double bound) {
        put(size++, place, key(bound));
    }

    void order() {
        for (int slot = size / 2 - 1; slot >= 0; slot--) {
            sink(slot, places[slot], keys[slot]);
        }
    }

    void add(int place, double bound) {
        long key = key(bound);
        int slot = size++;
        while (slot > 0 && key > keys[(slot - 1) / 2]) {
            int parent = (slot - 1) / 2;
            put(slot, places[parent], keys[parent]);
            slot = parent;
        }
        put(slot, place, key);
    }

    int size() {
        return size;
    }

    boolean hasAbove(double value) {
        return size > 0 && Double.longBitsToDouble(flipped(keys[0])) > value;
    }

    int first() {
        return places[0];
    }

    int remove() {
        int first = places[0];
        size--;
        sink(0, places[size], keys[size]);
        return first;
    }

    private void sink(int from, int place, long key) {
        int slot = from;
        for (int left = 2 * slot + 1; left < size; left = 2 * slot + 1) {
            int child = left + 1 < size ? left + oneIfLess(keys[left], keys[left + 1]) : left;
            if (key >= keys[child]) {
                break;
            }
            put(slot, places[child], keys[child]);
            slot = child;
        }
        put(slot, place, key);
    }

    /** Arithmetic and not a branch, which the processor would guess wrong half the time. */
    private static int oneIfLess(long one, long other) {
        long difference = one - other;
        long overflow = (one ^ other) & (one ^ difference);
        return (int) ((difference ^ overflow) >>> 63);
    }

    private void put(int slot, int place, long key) {
        places[slot] = place;
        keys[slot] = key;
    }

    /** A whole number that is in the same order as the bound, and quicker to compare. */
    private static long key(double bound) {
        return flipped(Double.doubleToRawLongBits(bound));
    }

    private static long flipped(long bits) {
        return bits ^ (bits >> 63 >>> 1);
    }
}
