package tailskid.engine.pilot;

import java.util.Arrays;

/**
 * Numbers that stand for places, the one with the highest bound first. It is a binary heap in two arrays, because a
 * search queues thousands of places and a {@code PriorityQueue} of objects would take a third of its time. The order of
 * equal bounds decides between equal moves, so a change to the sifting changes the game that a seed gives.
 */
final class PlaceQueue {
    private static final int FIRST_CAPACITY = 128;

    private double[] bounds = new double[FIRST_CAPACITY];
    private int[] places = new int[FIRST_CAPACITY];
    private int size;

    void add(int place, double bound) {
        if (size == places.length) {
            bounds = Arrays.copyOf(bounds, 2 * size);
            places = Arrays.copyOf(places, 2 * size);
        }
        int slot = size++;
        while (slot > 0 && bound > bounds[(slot - 1) / 2]) {
            int parent = (slot - 1) / 2;
            put(slot, places[parent], bounds[parent]);
            slot = parent;
        }
        put(slot, place, bound);
    }

    /** The highest bound, or minus infinity if it is empty. */
    double best() {
        return size == 0 ? Double.NEGATIVE_INFINITY : bounds[0];
    }

    int remove() {
        int first = places[0];
        size--;
        int slot = 0;
        for (int left = 1; left < size; left = 2 * slot + 1) {
            int child = left + 1 < size && bounds[left] < bounds[left + 1] ? left + 1 : left;
            if (bounds[size] >= bounds[child]) {
                break;
            }
            put(slot, places[child], bounds[child]);
            slot = child;
        }
        put(slot, places[size], bounds[size]);
        return first;
    }

    private void put(int slot, int place, double bound) {
        places[slot] = place;
        bounds[slot] = bound;
    }
}
