package tailskid.ui.cockpit;

import java.util.Objects;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Line;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Flight;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** The face of the throttle, drawn about its centre. Bearings are in degrees, clockwise from the top. */
final class Dial extends Group {
    private static final double SWEEP = 244;
    private static final double WIDEST_STEP = 36;
    private static final double NUMBER_SIZE = 24;
    private static final int ROOMY = 9;

    private final Speeds speeds;
    private final double radius;
    private final double step;

    Dial(Speeds speeds, double radius, IntConsumer onPick) {
        this.speeds = speeds;
        this.radius = radius;
        step = Math.min(WIDEST_STEP, SWEEP / Math.max(1, speeds.max() - speeds.min()));
        Parts.styled(this, "dial");
        pseudoClassStateChanged(PseudoClass.getPseudoClass("dense"), speeds.max() - speeds.min() >= ROOMY);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("live"), speeds.chosen() != null);
        getChildren().add(Drawing.disc(0, 0, radius, "face"));
        for (int speed = speeds.min(); speed <= speeds.max(); speed++) {
            drawSpeed(speed, onPick);
        }
        if (speeds.last() != Flight.ANY_SPEED && speeds.last() != speeds.indicated()) {
            drawNeedle(speeds.last(), 0, "last-needle");
        }
        if (speeds.indicated() != Flight.ANY_SPEED) {
            drawNeedle(speeds.indicated(), -radius / 8, "needle");
            String kmh = speeds.indicated() * AircraftType.KMH_PER_SPEED + " km/h";
            getChildren().add(Drawing.text(kmh, 0, radius * 0.66, "kmh"));
        }
        getChildren().add(Drawing.disc(0, 0, 5, "hub"));
    }

    private void drawSpeed(int speed, IntConsumer onPick) {
        Label number = Parts.label(String.valueOf(speed), "dial-number");
        if (speeds.legal().contains(speed)) {
            number.getStyleClass().add("legal");
            drawArc(speed, "legal-arc");
        } else if (speed > speeds.currentMax()) {
            number.getStyleClass().add("lost");
            drawArc(speed, "lost-arc");
        }
        if (Objects.equals(speeds.chosen(), speed)) {
            number.getStyleClass().add("chosen");
        }
        number.setId("speed-" + speed);
        number.setOnMouseClicked(event -> onPick.accept(speed));
        Point2D centre = toward(speed, numberRadius());
        number.setPrefSize(NUMBER_SIZE, NUMBER_SIZE);
        number.relocate(centre.getX() - NUMBER_SIZE / 2, centre.getY() - NUMBER_SIZE / 2);
        getChildren().add(number);
    }

    private void drawArc(int speed, String styleClass) {
        double start = 90 - bearing(speed) - step / 2;
        getChildren().add(Parts.styled(new Arc(0, 0, radius - 6, radius - 6, start + 1, step - 2), styleClass));
    }

    private void drawNeedle(int speed, double from, String styleClass) {
        Point2D tail = toward(speed, from);
        Point2D tip = toward(speed, numberRadius() - NUMBER_SIZE / 2);
        Line needle = new Line(tail.getX(), tail.getY(), tip.getX(), tip.getY());
        needle.setMouseTransparent(true);
        getChildren().add(Parts.styled(needle, styleClass));
    }

    private double numberRadius() {
        return radius - 20;
    }

    private double bearing(int speed) {
        return (speed - (speeds.min() + speeds.max()) / 2.0) * step;
    }

    private Point2D toward(int speed, double distance) {
        double angle = Math.toRadians(bearing(speed));
        return new Point2D(Math.sin(angle), -Math.cos(angle)).multiply(distance);
    }
}
