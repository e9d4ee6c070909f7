package tailskid.ui.battle;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.pilot.Hint;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.SpeedAndHeight;
import tailskid.session.plan.FiringPass;
import tailskid.session.plan.Forecast;
import tailskid.session.plan.Planner;
import tailskid.session.plan.ShotFinder;
import tailskid.ui.board.MarkedHex;
import tailskid.ui.kit.Parts;
import tailskid.ui.shell.Topic;

/** Planning and committing one aircraft's move. */
final class MoveMode implements Mode {

    private final ModeContext context;
    private final SideView view;
    private final Planner planner;
    private final PlanSketch sketch;
    private final MoveAdvice advice;
    private final boolean aids;
    private ShotFinder.@Nullable Survey survey;
    private @Nullable SpeedAndHeight drawn;
    private @Nullable Course offered;
    private List<Hex> worthSeeing = List.of();
    private int pickedEarly = -1;
    private boolean searchFailed;
    private boolean closed;

    MoveMode(ModeContext context, Seat seat, Aircraft aircraft) {
        this.context = context;
        this.view = context.client().view(seat.side());
        this.planner = new Planner(view, aircraft);
        this.aids = seat.aids();
        this.advice = new MoveAdvice(context, view, planner);
        this.sketch = new PlanSketch(context, planner, view.battle(), aids);
    }

    @Override
    public Topic topic() {
        return planner.targeting().hasShots() ? Topic.FIRING : Topic.MOVING;
    }

    @Override
    public void open() {
        if (planner.reach().isEmpty()) {
            planner.straightOn();
        }
        redraw();
        List<Bearings.Sighting> sightings = new Tokens(view).sightings(planner.aircraft());
        context.board().camera().frame(Framing.ofChoices(planner, sightings), true);
        context.map().bearings().show(sightings);
        if (aids) {
            context.background()
                    .run(
                            () -> new ShotFinder(view, planner.aircraft()).survey(),
                            found -> {
                                survey = found;
                                if (!closed && !pickBestShot(pickedEarly)) {
                                    redraw();
                                }
                            },
                            () -> {
                                searchFailed = true;
                                redrawIfOpen();
                            });
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    @Override
    public void hexClicked(Hex hex, MouseButton button) {
        change(button == MouseButton.SECONDARY ? planner.clear() : planner.chooseHex(hex));
    }

    @Override
    public void facingPicked(Facing facing) {
        change(planner.chooseFacing(facing));
    }

    @Override
    public void altitudePicked(int altitude) {
        change(planner.chooseAltitude(altitude));
    }

    @Override
    public void speedPicked(int speed) {
        change(planner.chooseSpeed(speed));
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        switch (key.getCode()) {
            case UP -> step('F');
            case LEFT -> step('L');
            case RIGHT -> step('R');
            case DOWN, BACK_SPACE -> change(planner.stepBack());
            case W, PAGE_UP -> change(planner.nudgeAltitude(1));
            case S, PAGE_DOWN -> change(planner.nudgeAltitude(-1));
            case D -> speedPicked(planner.speedAndHeight().speed() + 1);
            case A -> speedPicked(planner.speedAndHeight().speed() - 1);
            case SPACE -> flyAtOnce(planner.straightOn());
            case G -> flyAtOnce(planner.headForHome());
            case T -> nextTarget();
            case H -> hint();
            case X -> toggleDanger();
            case ENTER -> commit(!key.isShiftDown());
            case ESCAPE -> {
                return !planner.isBlank() && change(planner.clear());
            }
            default -> {
                return pickBestShot(Buttons.numbered(key));
            }
        }
        return true;
    }

    private void step(char letter) {
        if (change(planner.step(letter))) {
            context.board().camera().frame(List.of(planner.course().end().ahead()), true);
        }
    }

    /** Commits a ready-made move, unless it holds something that the player should see first. */
    private void flyAtOnce(Ruling<Course> plan) {
        if (plan.isAllowed()
                && planner.forecast().allowed().filter(Forecast::isUneventful).isPresent()) {
            commit(true);
        } else if (change(plan)) {
            if (planner.course().equals(offered)) {
                context.map().refuse("this move needs a look: read the card, then press Enter");
            }
            offered = planner.course();
            context.board().camera().frame(Framing.ofPlan(planner), true);
        }
    }

    /** A number pressed during the search takes effect when it ends. */
    private boolean pickBestShot(int index) {
        pickedEarly = index;
        return survey != null
                && index >= 0
                && index < survey.best().size()
                && take(survey.best().get(index));
    }

    private boolean take(FiringPass pass) {
        Ruling<Course> chosen = planner.choose(pass.forecast().course().move());
        planner.targeting().choose(pass.prospect());
        change(chosen);
        context.board().camera().frame(Framing.ofPlan(planner), true);
        return true;
    }

    private void hint() {
        if (aids) {
            advice.askForHint(this::follow, this::redrawIfOpen);
            redraw();
        }
    }

    private void follow(Hint hint) {
        if (!closed) {
            Ruling<Course> chosen = planner.choose(hint.order().move());
            planner.targeting().chooseOnly(hint.shots());
            change(chosen);
            context.board().camera().frame(Framing.ofPlan(planner), true);
        }
    }

    private void toggleDanger() {
        context.map().toggleDanger();
        drawn = null;
        redraw();
    }

    private boolean isShading() {
        return aids && context.map().showsDanger();
    }

    private void nextTarget() {
        planner.targeting().chooseNext();
        redraw();
    }

    private void commit(boolean firing) {
        Order.Fly move = Order.Fly.of(planner.aircraft().id(), planner.course().move())
                .aiming(planner.targeting().aims())
                .withholding(!firing);
        planner.forecast().refusal().ifPresentOrElse(context.map()::refuse, () -> context.give(move));
    }

    private boolean change(Ruling<Course> ruling) {
        context.report(ruling, this::redraw);
        return ruling.isAllowed();
    }

    private void redrawIfOpen() {
        if (!closed) {
            redraw();
        }
    }

    private void redraw() {
        if (!planner.speedAndHeight().equals(drawn)) {
            drawn = planner.speedAndHeight();
            worthSeeing = sketch.drawReach();
            context.map().panel().keepOff(worthSeeing);
            List<MarkedHex> shading = isShading() ? advice.shading() : List.of();
            context.board()
                    .showMarks(Stream.concat(shading.stream(), new Tokens(view).missions().stream())
                            .toList());
        }
        sketch.drawPlan(worthSeeing, advice.notices(isShading()));
        context.orders().show(sketch.headline(), sketch.detail(), buttons());
        context.instruments().showPlan(planner, survey == null ? Set.of() : survey.altitudes());
        context.map().showPanel(panel());
    }

    private Node[] buttons() {
        boolean firing = !planner.targeting().chosen().isEmpty()
                || planner.forecast().allowed().filter(Forecast::spendsOrdnance).isPresent();
        Button commit = Buttons.of(
                "commit", firing ? "Commit and fire" : "Commit move", "Enter", () -> commit(true), "primary");
        commit.setDisable(!planner.forecast().isAllowed());
        if (!firing) {
            return new Node[] {commit};
        }
        Button hold = Buttons.unfocused("hold-fire", Parts.button("Hold fire", () -> commit(false)));
        return new Node[] {Parts.explained(hold, "Make the move without firing (Shift+Enter)"), commit};
    }

    private List<Node> panel() {
        MovePanel panel = new MovePanel();
        if (survey != null) {
            panel.add(BestShots.rows(survey.best(), planner.course().move(), this::take));
        } else if (aids && !searchFailed) {
            panel.add(List.of(Parts.label("LOOKING FOR SHOTS…", "caps")));
        }
        if (!planner.targeting().others().isEmpty()) {
            panel.addPair(Buttons.of("next-target", "Another target", "T", this::nextTarget, "quick"));
        }
        panel.addPair(
                Buttons.of("straight-on", "Straight on", "Space", () -> flyAtOnce(planner.straightOn()), "quick"),
                Buttons.of("head-home", "Home", "G", () -> flyAtOnce(planner.headForHome()), "quick"));
        if (aids) {
            panel.addPair(
                    Buttons.of("hint", advice.isThinking() ? "Thinking…" : "Hint", "H", this::hint, "quick"),
                    Buttons.of("danger", isShading() ? "Hide danger" : "Danger", "X", this::toggleDanger, "quick"));
        }
        return (isShading() ? panel.addDangerKey() : panel).rows();
    }
}
