package tailskid.ui.board;

import java.util.List;
import java.util.function.DoubleConsumer;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.Group;
import javafx.util.Duration;
import tailskid.engine.aircraft.Status;

/** An animation whose nodes are on the stage only while it is under way, however it comes to end. */
final class Effect extends Transition {
    private final Group stage;
    private final List<Particle> particles;
    private final Group nodes = new Group();
    private final DoubleConsumer frame;
    private final Runnable outcome;
    private boolean settled;

    Effect(Group stage, double millis, List<Particle> particles) {
        this(stage, millis, particles, progress -> {}, () -> {});
    }

    /** The outcome runs once, whether the effect plays out, is skipped or is stopped. */
    Effect(Group stage, double millis, List<Particle> particles, DoubleConsumer frame, Runnable outcome) {
        this.stage = stage;
        this.particles = particles;
        this.frame = frame;
        this.outcome = outcome;
        particles.forEach(particle -> nodes.getChildren().add(particle.node()));
        setCycleDuration(Duration.millis(millis));
        setInterpolator(Interpolator.LINEAR);
        statusProperty().addListener((property, old, status) -> {
            if (status == Status.STOPPED) {
                settle();
            }
        });
    }

    @Override
    protected void interpolate(double progress) {
        if (progress >= 1) {
            settle();
        } else if (progress > 0) {
            settled = false;
            if (nodes.getParent() == null) {
                stage.getChildren().add(nodes);
            }
            particles.forEach(particle -> particle.show(progress));
            frame.accept(progress);
        }
    }

    private void settle() {
        stage.getChildren().remove(nodes);
        if (!settled) {
            settled = true;
            outcome.run();
        }
    }
}
