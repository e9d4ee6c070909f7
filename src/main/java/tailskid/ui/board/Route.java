package tailskid.ui.board;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import tailskid.engine.map.Hex;

/** A line through one or more hexes with its corners rounded. A place on it is a number of steps from the start. */
record Route(List<Hex> hexes) {
    private static final int SAMPLES_PER_STEP = 6;

    int steps() {
        return hexes.size() - 1;
    }

    Point2D at(double place) {
        int nearest = (int) Math.round(place);
        Point2D centre = centre(nearest);
        double along = place - nearest + 0.5;
        Point2D entry = nearest == 0
                ? centre.add(centre.subtract(centre(1)).multiply(0.5))
                : centre.midpoint(centre(nearest - 1));
        Point2D exit = nearest == steps() ? centre.add(centre.subtract(entry)) : centre.midpoint(centre(nearest + 1));
        return entry.interpolate(centre, along).interpolate(centre.interpolate(exit, along), along);
    }

    List<Point2D> points() {
        return hexes.isEmpty() ? List.of() : points(0, steps());
    }

    List<Point2D> points(int from, int to) {
        return IntStream.rangeClosed(from * SAMPLES_PER_STEP, to * SAMPLES_PER_STEP)
                .mapToObj(sample -> at((double) sample / SAMPLES_PER_STEP))
                .toList();
    }

    private Point2D centre(int step) {
        return HexPlane.centre(hexes.get(Math.min(step, steps())));
    }
}
