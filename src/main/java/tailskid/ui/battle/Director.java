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
import tailskid.engine.log.Beat;
import tailskid.session.Call;
import tailskid.session.Table;
import tailskid.session.plan.Notice;
import tailskid.ui.shell.Preferences;

/** Runs the game on the screen: plays out each order, lets the computer think, and opens the mode that a person needs. */
final class Director {

    private final Host host;
    private final Table table;
    private final Display display;
    private final Console console;
    private final Playback playback;
    private final Pane cover;
    private Mode mode = () -> {};
    private @Nullable String flying;
    private boolean awaitingPerson;

    /** Counts changes of course, so that a thought which arrives after an undo or a concession is dropped. */
    private int epoch;

    Director(
            Host host,
            Preferences preferences,
            Table table,
            Display display,
            Function<Consumer<Ruling<List<Beat>>>, Console> consoles,
            Pane cover) {
        this.host = host;
        this.table = table;
        this.display = display;
        this.cover = cover;
        this.console = consoles.apply(this::playOut);
        this.playback = new Playback(console.board(), preferences, display.chronicle()::add, display::draw);
    }

    Mode mode() {
        return mode;
    }

    /** Starts, or starts again, from the game as the table has it. */
    void restart() {
        stop();
        display.chronicle().reset(table.history());
        playback.resume();
        advance();
    }

    void stop() {
        epoch++;
        playback.stop();
        console.map().clock().stop();
        mode.close();
    }

    void undo() {
        if (isBooked()) {
            console.map().refuse("no going back: the result is in the books");
            return;
        }
        List<String> before = table.battle().segment().toMove();
        console.report(table.undo(), () -> {
            flying = table.battle().segment().toMove().stream()
                    .filter(id -> !before.contains(id))
                    .findFirst()
                    .orElse(flying);
            restart();
        });
    }

    /** Gives an order out of turn, such as a concession. */
    void interrupt(Order order) {
        console.report(table.give(order), this::restart);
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
        return table.battle().isOver() && host.booksTheResult();
    }

    private List<String> choices() {
        return table.calls().stream()
                .filter(call -> awaitingPerson && call.seat().isPerson() && call.decision() instanceof Decision.Fly)
                .flatMap(call -> call.aircraft().stream())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void playOut(Ruling<List<Beat>> ruling) {
        console.report(ruling, () -> {
            epoch++;
            if (ruling.orThrow().stream().anyMatch(beat -> beat.event() instanceof FlowEvent.SegmentBegan)) {
                flying = null;
            }
            watch("");
            playback.play(ruling.orThrow(), this::advance);
        });
    }

    private void advance() {
        host.review().ifPresentOrElse(this::halt, this::goOn);
    }

    private void halt(Host.Halt halt) {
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
            open(TakeOverOffer.of(console, table.takeOvers(), this::advance));
            return;
        }
        Optional<Supplier<Order>> automatic = table.automaticOrder();
        if (automatic.isPresent()) {
            think(table.calls().get(0), automatic.get());
        } else {
            ask(callForPerson());
        }
    }

    private void think(Call call, Supplier<Order> thought) {
        if (!call.seat().isPerson()) {
            display.announce(call, null);
        }
        display.draw(table.battle());
        watch(call.seat().isPerson() ? "" : "The computer is flying");
        int asked = ++epoch;
        console.inBackground(thought, order -> {
            if (asked == epoch) {
                playOut(Ruling.allow(table.give(order).orThrow()));
            }
        });
    }

    /** Whoever has just placed an aircraft goes on to fly it, and otherwise the mouse stays where it is if it can. */
    private Call callForPerson() {
        List<Call> calls =
                table.calls().stream().filter(call -> call.seat().isPerson()).toList();
        String last = flying;
        if (last == null || !(calls.get(0).decision() instanceof Decision.Fly)) {
            return calls.get(0);
        }
        return calls.stream()
                .filter(call -> call.seat().aircraft().contains(last))
                .findFirst()
                .orElse(calls.get(0));
    }

    private void ask(Call call) {
        playback.resume();
        Decision decision = call.decision();
        if (decision instanceof Decision.PlaceGuns) {
            inSecret(call, "hide the guns", () -> new GunMode(console, decision.side()));
        } else if (decision instanceof Decision.ChooseTarget choice) {
            inSecret(call, "choose a target", () -> new TargetMode(console, choice.mission()));
        } else {
            String id = flying != null
                            && decision instanceof Decision.Fly
                            && call.aircraft().contains(flying)
                    ? flying
                    : call.aircraft().get(0);
            flying = id;
            display.announce(call, id);
            display.draw(table.battle());
            open(modeFor(call, table.battle().aircraft(id)));
            if (table.customs().moveSeconds() > 0) {
                console.map().clock().start(table.customs().moveSeconds(), mode::timeUp);
            }
        }
        awaitingPerson = true;
    }

    private Mode modeFor(Call call, Aircraft aircraft) {
        if (call.decision() instanceof Decision.Fire) {
            return new FireMode(console, aircraft);
        }
        return aircraft.isFlying() ? new MoveMode(console, call.seat(), aircraft) : new EntryMode(console, aircraft);
    }

    private void inSecret(Call call, String task, Supplier<Mode> secret) {
        display.announce(call, null);
        display.draw(table.battle());
        Runnable begin = () -> open(secret.get());
        if (table.seating().onlySideWatching().isPresent()) {
            begin.run();
        } else {
            open(new PromptMode(
                    () -> cover.getChildren().setAll(new HandOver(call.seat(), task, begin)), KeyCode.ENTER, begin));
        }
    }

    private void watch(String headline) {
        awaitingPerson = false;
        // F does nothing else, so a press that comes just too late cannot make a move.
        Button skip = Buttons.of("skip", "Skip", "F", playback::skip);
        open(new PromptMode(() -> console.orders().show(headline, Notice.quiet(""), skip), KeyCode.F, playback::skip));
    }

    private void finish(Result result) {
        awaitingPerson = false;
        display.announce(result);
        display.draw(table.battle());
        console.board().camera().frame(Framing.ofAll(table.battle()), true);
        pause(
                "see-result",
                new Host.Halt(result.winner().label(), "See the result", () -> host.conclude(table)),
                result.reason());
    }

    private void pause(String buttonId, Host.Halt halt, String detail) {
        Button button = Buttons.of(buttonId, halt.button(), "Enter", halt.action(), "primary");
        open(new PromptMode(
                () -> console.orders().show(halt.headline(), Notice.quiet(detail), button),
                KeyCode.ENTER,
                halt.action()));
    }

    private void open(Mode next) {
        mode.close();
        cover.getChildren().clear();
        console.map().clear();
        console.map().bearings().show(List.of());
        console.orders().showPath(null);
        console.orders().showUndo(!isBooked() && table.undoRefusal().isEmpty());
        console.instruments().clearPlan();
        mode = next;
        next.open();
    }
}
