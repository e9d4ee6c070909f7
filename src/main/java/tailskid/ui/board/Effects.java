package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.Path;
import tailskid.common.Lists;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Balloon;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.AircraftArt;
import tailskid.ui.kit.art.Badge;

/**
 * The animations of a {@link BoardView}. None is playing when it is returned. Each may be sequenced, sped up, skipped or
 * stopped; one that moves or destroys a token leaves it so until the view is next shown its tokens.
 */
public final class Effects {
    private static final double MILLIS_PER_HEX = 115;
    private static final double TOGETHER_MILLIS = 1500;
    /** The share of a fall that passes before the crash. */
    private static final double FALL = 0.68;

    private static final double BYSTANDER = 0.6;

    private final Group stage;
    private final AirLayer sky;
    private final Tags tags;
    private final Camera camera;
    private final Group shade;
    private final Foreground foreground;

    Effects(Group stage, Group shade, Foreground foreground, AirLayer sky, Tags tags, Camera camera) {
        this.shade = shade;
        this.foreground = foreground;
        this.stage = stage;
        this.sky = sky;
        this.tags = tags;
        this.camera = camera;
    }

    /** One aircraft's move: the hexes that it enters, the last of which is where it ends. */
    public record Flying(String id, Position from, List<Hex> entered, Position to) {
        public Flying {
            entered = List.copyOf(entered);
        }

        private FlightLine course() {
            return FlightLine.through(Lists.join(List.of(from.hex()), entered), to.facing());
        }
    }

    /** Flies an aircraft through the hexes that it enters, the last of which is where it ends. */
    public Animation fly(String id, Position from, List<Hex> entered, Position to) {
        Flying flight = new Flying(id, from, entered, to);
        FlightLine course = flight.course();
        DoubleConsumer frame =
                progress -> carry(flight, course, eased(progress)).ifPresent(camera::follow);
        return new Effect(stage, 260 + MILLIS_PER_HEX * course.steps(), List.of(), frame, () -> arrive(flight));
    }

    /** Flies several at once, each drawing its path behind it. The camera keeps still. */
    public Animation flyTogether(List<Flying> flights) {
        return new Effect(
                shade,
                TOGETHER_MILLIS,
                Lists.mapped(flights, this::flownPath),
                progress -> {},
                () -> flights.forEach(this::arrive));
    }

    private Particle flownPath(Flying flight) {
        FlightLine course = flight.course();
        List<Path> lines = List.of(Shapes.line(List.of(), "flown", "casing"), Shapes.line(List.of(), "flown"));
        Group drawing = new Group(lines.get(0), lines.get(1));
        Lists.first(sky.flying(), token -> token.id().equals(flight.id()))
                .ifPresent(token -> Badge.wearing(token.livery(), drawing));
        return new Particle(drawing, 0, 1, age -> {
            drawing.setVisible(carry(flight, course, eased(age)).isPresent());
            lines.forEach(line -> line.getElements().setAll(Shapes.through(course.upTo(eased(age)))));
        });
    }

    /** Puts an aircraft part of the way along its course, and answers where, if it is on the map. */
    private Optional<Point2D> carry(Flying flight, FlightLine course, double share) {
        Position from = flight.from();
        Position to = flight.to();
        return sky.lift(flight.id()).map(sprite -> {
            Point2D place = course.at(share);
            sprite.pose(
                    place,
                    course.rotation(share, from.facing(), to.facing()),
                    from.altitude() + share * (to.altitude() - from.altitude()));
            sprite.shrink(course.swell(share), course.swell(share));
            tags.carry(flight.id(), place.subtract(placeOf(flight.id(), from.hex())));
            return place;
        });
    }

    private void arrive(Flying flight) {
        sky.settle(flight.id(), token -> token.with(flight.to(), token.condition()));
    }

    private static double eased(double progress) {
        return Interpolator.EASE_BOTH.interpolate(0.0, 1.0, progress);
    }

    /** Where a token is drawn, or else the middle of the hex that it is in. */
    public Point2D placeOf(String id, Hex hex) {
        return sky.spotOf(id).map(Spot::centre).orElseGet(() -> HexPlane.centre(hex));
    }

    /** Between two {@linkplain #placeOf places}. */
    public Animation tracers(Point2D from, Point2D to) {
        return new Effect(stage, 650, Bursts.gunfire(from, to, "tracer", 7));
    }

    /** Brings some hexes into view between banner and card, and darkens all but them and some tokens. */
    public Animation spotlight(Set<Hex> hexes, Set<String> tokens, double millis) {
        camera.frameBetween(hexes, foreground.bannerRoom(), foreground.cardRoom());
        Path dark = Shapes.area(hexes, "outside-the-spotlight");
        dark.getElements().addAll(Shapes.around(camera.cameraView().map()));
        dark.setFillRule(FillRule.EVEN_ODD);
        return new Effect(
                shade,
                millis,
                List.of(new Particle(dark, 0, 1, age -> {})),
                progress -> fadeAllBut(tokens, BYSTANDER),
                () -> fadeAllBut(Set.of(), 1));
    }

    /** Shows a card along the bottom of the view, and tells it what share of its time has passed. */
    public Animation card(Region card, double millis, DoubleConsumer frame) {
        return new Effect(foreground.bottom(), millis, List.of(new Particle(centred(card), 0, 1, frame)));
    }

    /** Unfurls some words across the top of the view. */
    public Animation banner(String words, double millis) {
        Region banner = centred(Parts.named("banner", Parts.label(words, "kill-banner")));
        return new Effect(
                foreground.top(),
                millis,
                List.of(new Particle(banner, 0, 1, age -> banner.setScaleX(Math.min(1, 10 * age)))));
    }

    private static Region centred(Region node) {
        node.translateXProperty().bind(node.widthProperty().divide(-2));
        node.translateYProperty().bind(node.heightProperty().divide(-2));
        return node;
    }

    private void fadeAllBut(Set<String> tokens, double opacity) {
        for (String id : sky.arrangement().spots().keySet()) {
            if (!tokens.contains(id)) {
                sky.sprite(id).ifPresent(sprite -> sprite.fade(opacity));
                tags.fade(id, opacity);
            }
        }
    }

    /** An anti-aircraft gun's flash, and its shells bursting round the target. */
    public Animation flak(Hex gun, Hex target) {
        List<Particle> particles = new ArrayList<>(Bursts.flak(HexPlane.centre(target)));
        particles.add(Particle.puff("flash", HexPlane.centre(gun), Point2D.ZERO, 24, 0, 0.25));
        return new Effect(stage, 950, particles);
    }

    public Animation groundFire(Hex gun, Hex target) {
        // A gun right below still has to be seen to fire.
        Point2D from = HexPlane.centre(gun).add(gun.equals(target) ? new Point2D(26, 34) : Point2D.ZERO);
        return new Effect(stage, 700, Bursts.gunfire(from, HexPlane.centre(target), "ground-tracer", 16));
    }

    /** Sparks under a rising caption, such as "3 hits". */
    public Animation hit(Hex hex, String caption) {
        List<Particle> particles = new ArrayList<>(Bursts.sparks(HexPlane.centre(hex), 12));
        particles.add(rising(hex, caption, "hit"));
        return new Effect(stage, 1000, particles);
    }

    /** A rising caption alone, such as "Miss" or "Jammed". */
    public Animation caption(Hex hex, String caption) {
        return new Effect(stage, 850, List.of(rising(hex, caption, "plain")));
    }

    /** Spins an aircraft down from where it is, and leaves a wreck. */
    public Animation goDown(String id, Position from) {
        Point2D centre = HexPlane.centre(from.hex());
        double heading = AircraftArt.rotation(from.facing());
        DoubleFunction<Point2D> spiral =
                share -> centre.add(HexPlane.polar(30 * Math.sin(Math.PI * share), heading - 90 + 420 * share));
        List<Particle> particles = new ArrayList<>();
        for (int puff = 0; puff < 16; puff++) {
            double share = puff / 16.0;
            particles.add(Particle.puff(
                    "smoke", spiral.apply(share), Bursts.scatter(puff, 9), 16, share * FALL, share * FALL + 0.34));
        }
        particles.addAll(Bursts.explosion(centre, 36, "soot", FALL));
        DoubleConsumer frame = progress -> sky.lift(id).ifPresent(sprite -> {
            double share = Math.min(1, progress / FALL);
            sprite.pose(spiral.apply(share), heading + 720 * share * share, from.altitude() * (1 - share));
            sprite.shrink(1 - 0.35 * share, 1 - 0.35 * share);
            tags.fade(id, 1 - share);
        });
        return new Effect(
                stage,
                1700,
                particles,
                frame,
                () -> sky.settle(id, token -> token.with(from, AircraftToken.Condition.WRECK)));
    }

    public Animation igniteBalloon(Hex hex) {
        return collapse(hex, 1400, Bursts.explosion(HexPlane.centre(hex), 88, "soot", 0));
    }

    public Animation deflateBalloon(Hex hex) {
        List<Particle> gas = IntStream.range(0, 7)
                .mapToObj(puff -> Particle.puff(
                        "vapour", HexPlane.centre(hex), Bursts.scatter(puff, 34), 17, 0.07 * puff, 0.07 * puff + 0.5))
                .toList();
        return collapse(hex, 1100, gas);
    }

    public Animation bomb(Hex hex) {
        return new Effect(stage, 1000, Bursts.explosion(HexPlane.centre(hex), 46, "earth", 0));
    }

    private Animation collapse(Hex hex, double millis, List<Particle> particles) {
        DoubleConsumer frame = progress -> sky.sprite(Balloon.idAt(hex)).ifPresent(sprite -> {
            sprite.moor(placeOf(Balloon.idAt(hex), hex), 0);
            sprite.shrink(1 - 0.85 * progress, 1 - 0.45 * progress);
            tags.fade(Balloon.idAt(hex), 1 - progress);
        });
        return new Effect(stage, millis, particles, frame, () -> sky.removeBalloon(hex));
    }

    private Particle rising(Hex hex, String caption, String styleClass) {
        Group words = Markers.caption(caption, styleClass);
        Shapes.sized(words, camera.zoom(), 1.1, 1.6);
        return new Particle(words, 0, 1, age -> {
            Shapes.at(words, HexPlane.centre(hex).subtract(0, 22 + 18 * Math.sqrt(age)));
            words.setOpacity(Math.min(1, 4 * (1 - age)));
        });
    }
}
