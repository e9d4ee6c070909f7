package tailskid.ui.cockpit;

import tailskid.engine.map.Position;

/** The stretch of sky that the ladder shows, in metres. */
record Span(int low, int high) {
    static final Span GROUND = new Span(0, 1300);

    private static final int ROUND = 100;
    private static final int MARGIN = 150;

    /** This span if it still fits, so that the scale keeps still under the mouse; otherwise one round the choices. */
    Span following(Ladder ladder) {
        int bottom = Math.max(0, ladder.lowest() - MARGIN);
        int top = ladder.highest() + MARGIN;
        int height = Math.max(GROUND.high, (top - bottom + 2 * ROUND - 1) / ROUND * ROUND);
        if (contains(bottom) && contains(top) && high - low <= height + 2 * ROUND) {
            return this;
        }
        int from = Math.max(0, (bottom + top - height + ROUND) / 2 / ROUND * ROUND);
        return new Span(from, from + height);
    }

    boolean contains(int altitude) {
        return altitude >= low && altitude <= high;
    }

    /** How far down an altitude is: 0 at the top, and 1 at the bottom. */
    double depthOf(int altitude) {
        return (double) (high - altitude) / (high - low);
    }

    /** The nearest step of altitude within the span. */
    int altitudeAt(double depth) {
        double metres = high - Math.max(0, Math.min(1, depth)) * (high - low);
        return (int) Math.round(metres / Position.ALTITUDE_STEP) * Position.ALTITUDE_STEP;
    }

    /** The metres from one figure on the scale to the next. */
    int figureStep() {
        return high - low > 2 * GROUND.high ? 500 : 200;
    }
}
