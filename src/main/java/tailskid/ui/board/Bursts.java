package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;

/** The particles of gunfire and explosions. They scatter by the golden angle, which looks random and repeats exactly. */
final class Bursts {
    private static final double GOLDEN_ANGLE = 137.5;
    private static final Point2D WIND = new Point2D(14, -10);

    private Bursts() {}

    static List<Particle> gunfire(Point2D from, Point2D to, String styleClass, double spread) {
        Point2D muzzle = from.add(to.subtract(from).normalize().multiply(20));
        List<Particle> particles = new ArrayList<>();
        for (int round = 0; round < 11; round++) {
            double birth = 0.06 * round;
            particles.add(Particle.puff("flash", muzzle, Point2D.ZERO, 11, birth, birth + 0.05));
            particles.add(Particle.streak(
                    styleClass,
                    muzzle.add(scatter(round, 3)),
                    to.add(scatter(round, spread)),
                    17,
                    birth,
                    birth + 0.36));
        }
        return particles;
    }

    static List<Particle> flak(Point2D target) {
        List<Particle> particles = new ArrayList<>();
        for (int shell = 0; shell < 5; shell++) {
            Point2D place = target.add(scatter(shell, 34 - 5.0 * shell));
            double birth = 0.1 * shell;
            for (int lobe = 0; lobe < 3; lobe++) {
                particles.add(Particle.puff("soot", place, scatter(shell + lobe, 8), 15, birth, birth + 0.6));
            }
            particles.add(Particle.puff("flash", place, Point2D.ZERO, 16, birth, birth + 0.14));
        }
        return particles;
    }

    static List<Particle> sparks(Point2D place, int count) {
        List<Particle> particles = new ArrayList<>();
        for (int spark = 0; spark < count; spark++) {
            double birth = 0.015 * spark;
            particles.add(Particle.streak(
                    "tracer", place.add(scatter(spark, 6)), place.add(scatter(spark, 44)), 8, birth, birth + 0.22));
            particles.add(Particle.puff("flash", place.add(scatter(spark, 12)), Point2D.ZERO, 10, birth, birth + 0.12));
        }
        return particles;
    }

    /** Fire inside a cloud of smoke or earth, from a moment of the effect to its end. */
    static List<Particle> explosion(Point2D place, double radius, String cloud, double start) {
        double span = 1 - start;
        List<Particle> particles = new ArrayList<>();
        for (int lobe = 0; lobe < 9; lobe++) {
            particles.add(Particle.puff(
                    cloud, place, scatter(lobe, 0.65 * radius).add(WIND), 0.6 * radius, start + 0.03 * lobe * span, 1));
        }
        for (int lobe = 0; lobe < 16; lobe++) {
            boolean core = lobe >= 11;
            double birth = start + 0.012 * lobe * span;
            Point2D drift = scatter(lobe, (0.66 - 0.036 * lobe) * radius);
            particles.add(Particle.puff(
                    core ? "flash" : "blaze",
                    place,
                    drift,
                    (0.34 + 0.06 * (lobe % 3)) * radius,
                    birth,
                    birth + (core ? 0.45 : 0.62) * span));
        }
        particles.add(Particle.puff("flash", place, Point2D.ZERO, radius, start, start + 0.25 * span));
        return particles;
    }

    static Point2D scatter(int index, double distance) {
        return HexPlane.polar(distance, GOLDEN_ANGLE * index);
    }
}
