package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Decision;
import tailskid.engine.game.FlowEvent;
import tailskid.engine.game.Order;
import tailskid.engine.game.Result;
import tailskid.engine.log.Transition;
import tailskid.session.SeatPrompt;
import tailskid.session.Table;
import tailskid.session.plan.Notice;
import tailskid.ui.shell.Preferences;

/** Runs the game on the screen: plays out each order, lets the computer think, and opens the mode that a person needs. */
final class BattleController {

    private final BattleContext battleContext;
    private final Table table;
    private final BattleDisplay display;
    private final ModeContext context;
    private final Playback playback;
    private final Pane cover;
    private Mode mode = () -> {};
    private @Nullable String flying;
    private boolean awaitingPerson;

    /** Counts changes of course, so that a thought which arrives after an undo or a concession is dropped. */
    private int epoch;

    BattleController(
            BattleContext battleContext,
            Preferences preferences,
            Table table,
            BattleDisplay display,
            Function<Consumer<Ruling<List<Transition>>>, ModeContext> consoles,
            Pane cover) {
        this.battleContext = battleContext;
        this.table = table;
        this.display = display;
        this.cover = cover;
        this.context = consoles.apply(this::playOut);
        this.playback = new Playback(context.board(), preferences, display.logAndTrails()::add, display::draw);
    }

    Mode mode() {
        return mode;
    }

    /** Starts, or starts again, from the game as the table has it. */
    void restart() {
        stop();
        display.logAndTrails().reset(table.history());
        playback.resume();
        advance();
    }

    void stop() {
        epoch++;
        playback.stop();
        context.map().clock().stop();
        mode.close();
    }

    void undo() {
        if (isBooked()) {
            context.map().refuse("no going back: the result is in the books");
            return;
        }
        List<String> before = table.battle().segment().toMove();
        context.report(table.undo(), () -> {
            flying = table.battle().segment().toMove().stream()
                    .filter(id -> !before.contains(id))
                    .findFirst()
                    .orElse(flying);
            restart();
        });
    }

    /** Gives an order out of turn, such as a concession. */
    void interrupt(Order order) {
        context.report(table.give(order), this::restart);
    }

    /** Lets an aircraft go first, if a person may move it now. */
    void prefer(String aircraft) {
        if (!aircraft.equals(flying) && choices().contains(aircraft)) {
            flying = aircraft;
            advance();
        }
    }

    void preferNext() {
        List<String> choices = choices();
        if (!choices.isEmpty()) {
            prefer(choices.get((choices.indexOf(flying) + 1) % choices.size()));
        }
    }

    private boolean isBooked() {
        return table.battle().isOver() && battleContext.booksTheResult();
    }

    private List<String> choices() {
        return table.prompts().stream()
                .filter(prompt ->
                        awaitingPerson && prompt.seat().isPerson() && prompt.decision() instanceof Decision.Fly)
                .flatMap(prompt -> prompt.aircraft().stream())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void playOut(Ruling<List<Transition>> ruling) {
        context.report(ruling, () -> {
            epoch++;
            if (ruling.orThrow().stream()
                    .anyMatch(transition -> transition.event() instanceof FlowEvent.SegmentBegan)) {
                flying = null;
            }
            watch("");
            playback.play(ruling.orThrow(), this::advance);
        });
    }

    private void advance() {
        battleContext.review().ifPresentOrElse(this::halt, this::goOn);
    }

    private void halt(BattleContext.Halt halt) {
        awaitingPerson = false;
        display.draw(table.battle());
        pause("go-on", halt, "");
    }

    private void goOn() {
        Result result = table.battle().result();
        if (result != null) {
            finish(result);
            return;
        }
        if (!table.takeOvers().isEmpty()) {
            playback.resume();
            open(TakeOverOffer.of(context, table.takeOvers(), this::advance));
            return;
        }
        Optional<Supplier<Order>> automatic = table.automaticOrder();
        if (automatic.isPresent()) {
            think(table.prompts().get(0), automatic.get());
        } else {
            ask(callForPerson());
        }
    }

    private void think(SeatPrompt prompt, Supplier<Order> thought) {
        if (!prompt.seat().isPerson()) {
            display.announce(prompt, null);
        }
        display.draw(table.battle());
        watch(prompt.seat().isPerson() ? "" : "The computer is flying");
        int asked = ++epoch;
        context.inBackground(thought, order -> {
            if (asked == epoch) {
                playOut(Ruling.allow(table.give(order).orThrow()));
            }
        });
    }

    /** Whoever has just placed an aircraft goes on to fly it, and otherwise the mouse stays where it is if it can. */
    private SeatPrompt callForPerson() {
        List<SeatPrompt> prompts = table.prompts().stream()
                .filter(prompt -> prompt.seat().isPerson())
                .toList();
        String last = flying;
        if (last == null || !(prompts.get(0).decision() instanceof Decision.Fly)) {
            return prompts.get(0);
        }
        return prompts.stream()
                .filter(prompt -> prompt.seat().aircraft().contains(last))
                .findFirst()
                .orElse(prompts.get(0));
    }

    private void ask(SeatPrompt prompt) {
        playback.resume();
        Decision decision = prompt.decision();
        if (decision instanceof Decision.PlaceGuns) {
            inSecret(prompt, "hide the guns", () -> new GunMode(context, decision.side()));
        } else if (decision instanceof Decision.ChooseTarget choice) {
            inSecret(prompt, "choose a target", () -> new TargetMode(context, choice.mission()));
        } else {
            String id = flying != null
                            && decision instanceof Decision.Fly
                            && prompt.aircraft().contains(flying)
                    ? flying
                    : prompt.aircraft().get(0);
            flying = id;
            display.announce(prompt, id);
            display.draw(table.battle());
            open(modeFor(prompt, table.battle().aircraft(id)));
            if (table.customs().moveSeconds() > 0) {
                context.map().clock().start(table.customs().moveSeconds(), mode::timeUp);
            }
        }
        awaitingPerson = true;
    }

    private Mode modeFor(SeatPrompt prompt, Aircraft aircraft) {
        if (prompt.decision() instanceof Decision.Fire) {
            return new FireMode(context, aircraft);
        }
        return aircraft.isFlying() ? new MoveMode(context, prompt.seat(), aircraft) : new EntryMode(context, aircraft);
    }

    private void inSecret(SeatPrompt prompt, String task, Supplier<Mode> secret) {
        display.announce(prompt, null);
        display.draw(table.battle());
        Runnable begin = () -> open(secret.get());
        if (table.seating().onlySideWatching().isPresent()) {
            begin.run();
        } else {
            open(new PromptMode(
                    () -> cover.getChildren().setAll(new HandOver(prompt.seat(), task, begin)), KeyCode.ENTER, begin));
        }
    }

    private void watch(String headline) {
        awaitingPerson = false;
        // F does nothing else, so a press that comes just too late cannot make a move.
        Button skip = Buttons.of("skip", "Skip", "F", playback::skip);
        open(new PromptMode(() -> context.orders().show(headline, Notice.quiet(""), skip), KeyCode.F, playback::skip));
    }

    private void finish(Result result) {
        awaitingPerson = false;
        display.announce(result);
        display.draw(table.battle());
        context.board().camera().frame(Framing.ofAll(table.battle()), true);
        pause(
                "see-result",
                new BattleContext.Halt(result.winner().label(), "See the result", () -> battleContext.conclude(table)),
                result.reason());
    }

    private void pause(String buttonId, BattleContext.Halt halt, String detail) {
        Button button = Buttons.of(buttonId, halt.button(), "Enter", halt.action(), "primary");
        open(new PromptMode(
                () -> context.orders().show(halt.headline(), Notice.quiet(detail), button),
                KeyCode.ENTER,
                halt.action()));
    }

    private void open(Mode next) {
        mode.close();
        cover.getChildren().clear();
        context.map().clear();
        context.map().bearings().show(List.of());
        context.orders().showPath(null);
        context.orders().showUndo(!isBooked() && table.undoRefusal().isEmpty());
        context.instruments().clearPlan();
        mode = next;
        next.open();
    }
}
