package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import tailskid.common.Lists;
import tailskid.common.UnhandledCase;
import tailskid.common.Words;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.Decision;
import tailskid.engine.game.FlowEvent;
import tailskid.engine.game.PlotEvent;
import tailskid.engine.game.Result;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Segment;
import tailskid.engine.log.ResultWords;
import tailskid.engine.log.Transition;
import tailskid.session.Client;
import tailskid.session.SeatPrompt;
import tailskid.session.TakeOver;
import tailskid.session.plan.Notice;
import tailskid.session.plan.Recap;
import tailskid.ui.board.ShotArrow;
import tailskid.ui.shell.BattleContext;
import tailskid.ui.shell.Shell;

/** Shows what the host reports, and opens the mode that a person needs. */
final class BattleController implements Client.Listener {
    private final Shell shell;
    private final BattleContext battleContext;
    private final Client client;
    private final BattleDisplay display;
    private final ModeContext context;
    private final Playback playback;
    private final Pane cover;

    private Mode mode = () -> {};
    private List<SeatPrompt> prompts = List.of();
    private @Nullable String flying;

    /** Whether shots have been fired that nobody has stopped to read about, and whether they are reading now. */
    private boolean shotsUnread;

    private boolean reading;

    /** One side's part of a wave of plots, which is made behind one hand-over. */
    private record Wave(Side side, int round, int plotsShown) {}

    private @Nullable Wave handedOver;
    private boolean callingBack;

    /** The aircraft that were still to move when the screen last caught up, which tells whose move an undo took back. */
    private List<String> toMove = List.of();

    BattleController(Shell shell, BattleContext battleContext, BattleDisplay display, ModeContext context, Pane cover) {
        this.shell = shell;
        this.battleContext = battleContext;
        this.client = context.client();
        this.display = display;
        this.context = context;
        this.cover = cover;
        this.playback = new Playback(
                context.board(), client::liveries, shell.preferences(), display.logAndTrails()::add, display::draw);
    }

    Mode mode() {
        return mode;
    }

    /** Cuts to the game as it stands. */
    void restart() {
        callingBack = false;
        playback.stop();
        playback.resume();
        prompts = List.of();
        toMove = client.battle().segment().toMove();
        display.logAndTrails().reset(client.history());
        caughtUp();
    }

    void stop() {
        client.leave();
        playback.stop();
        mode.close();
    }

    void undo() {
        Runnable undo = () -> client.undo().refusal().ifPresent(context.map()::refuse);
        client.lastChoice()
                .allowed()
                .filter(this::needsConsent)
                .ifPresentOrElse(owner -> shell.showDialog(UndoConsent.card(shell, owner, undo)), undo);
    }

    /** The mouse is taken to be with whoever is being asked, and with anybody at all while nobody is. */
    private boolean needsConsent(Seat owner) {
        return client.seating().names().size() > 1
                && (prompts.isEmpty() || !promptInHand().seat().name().equals(owner.name()));
    }

    /** Lets an aircraft go first, if a person may move it now, and says whether it did. */
    boolean prefer(String aircraft) {
        boolean possible = !aircraft.equals(flying) && choices().contains(aircraft);
        if (possible) {
            flying = aircraft;
            asked(prompts);
        }
        return possible;
    }

    void preferNext() {
        List<String> choices = choices();
        if (!choices.isEmpty()) {
            prefer(choices.get((choices.indexOf(flying) + 1) % choices.size()));
        }
    }

    @Override
    public void happened(List<Transition> transitions) {
        if (transitions.stream().anyMatch(transition -> transition.event() instanceof FlowEvent.SegmentBegan)) {
            flying = null;
        }
        shotsUnread |= Lists.any(transitions, transition -> transition.event() instanceof CombatEvent.ShotRolled);
        // Only an order out of turn, such as a concession, comes in the middle of an animation.
        if (playback.isPlaying() || callingBack) {
            restart();
        } else if (isRevealToATable(transitions)) {
            callingBack = true;
            prompts = List.of();
            pause(
                    "reveal",
                    new BattleContext.Halt("All plots are locked", "Fly them", () -> play(transitions)),
                    "Everybody may look now");
        } else {
            play(transitions);
        }
    }

    /** One side has been looking away, and would miss the flight. */
    private boolean isRevealToATable(List<Transition> transitions) {
        return handedOver != null && Lists.any(transitions, it -> it.event() instanceof PlotEvent.PlotsRevealed);
    }

    private void play(List<Transition> transitions) {
        callingBack = false;
        toMove = client.battle().segment().toMove();
        display.release();
        watch("");
        context.map().bearings().setVisible(false);
        playback.play(transitions, this::caughtUp);
    }

    @Override
    public void rewound() {
        flying = client.battle().segment().toMove().stream()
                .filter(id -> !toMove.contains(id))
                .findFirst()
                .orElse(flying);
        restart();
    }

    @Override
    public void asked(List<SeatPrompt> open) {
        prompts = open;
        playback.resume();
        SeatPrompt prompt = promptInHand();
        Decision decision = prompt.decision();
        if (shotsUnread && client.seating().names().size() > 1) {
            recap(prompt);
        } else if (decision instanceof Decision.PlaceGuns) {
            inSecret(prompt, "hide the guns", () -> new GunMode(context, prompt.seat(), shell::freshSeed));
        } else if (decision instanceof Decision.ChooseTarget choice) {
            inSecret(prompt, "choose a target", () -> new TargetMode(context, prompt.seat(), choice.mission()));
        } else if (decision instanceof Decision.Fly) {
            fly(prompt);
        } else if (decision instanceof Decision.MakePlots) {
            plot(prompt);
        } else if (decision instanceof Decision.Fire) {
            command(prompt, prompt.aircraft().get(0), it -> new FireMode(context, it));
        } else {
            throw new UnhandledCase(decision);
        }
    }

    @Override
    public void waitingFor(Seat seat, Decision decision) {
        if (!seat.isPerson()) {
            display.announce(seat, decision.verb(), null);
        }
        display.draw(client.battle());
        watch(seat.isPerson() ? "" : "The computer is flying");
    }

    @Override
    public void offered(List<TakeOver> offers) {
        playback.resume();
        display.announce(offers.get(0).seat(), "choose", null);
        display.draw(client.battle());
        open(TakeOverOffer.of(context, offers));
    }

    @Override
    public void clockShows(int secondsLeft) {
        if (!reading) {
            display.clock().show(secondsLeft);
        }
    }

    @Override
    public boolean holdsTheClock() {
        return reading || !display.clock().isInPlay();
    }

    @Override
    public void ended(Result result) {
        display.announce(result);
        display.draw(client.battle());
        context.board().camera().frame(Framing.ofAll(client.battle()), true);
        pause(
                "see-result",
                new BattleContext.Halt(result.winner().label(), "See the result", battleContext::conclude),
                ResultWords.reason(result));
    }

    private void plot(SeatPrompt prompt) {
        Segment round = client.battle().segment();
        Wave wave = new Wave(
                prompt.seat().side(), round.number(), round.plotting().shown().size());
        if (wave.equals(handedOver) || client.seating().onlySideWatching().isPresent()) {
            fly(prompt);
        } else {
            handOver(prompt, "plot", () -> {
                handedOver = wave;
                fly(prompt);
            });
        }
    }

    private void fly(SeatPrompt prompt) {
        String id = flying != null && prompt.aircraft().contains(flying)
                ? flying
                : prompt.aircraft().get(0);
        command(
                prompt,
                id,
                it -> it.isFlying()
                        ? new MoveMode(context, prompt.seat(), it, () -> {})
                        : new EntryMode(context, it, placed -> plotFrom(prompt, placed)));
    }

    private void plotFrom(SeatPrompt prompt, Aircraft placed) {
        display.draw(client.view(placed.side()).with(placed).battle());
        open(new MoveMode(context, prompt.seat(), placed, () -> fly(prompt)));
        client.turnTo(placed.id());
    }

    private void caughtUp() {
        battleContext.review().ifPresentOrElse(this::halt, client::caughtUp);
    }

    /** Holds the clock until the table has read what the last shots did. */
    private void recap(SeatPrompt prompt) {
        shotsUnread = false;
        Aircraft next = client.battle().aircraft(prompt.aircraft().get(0));
        display.announce(prompt.seat(), prompt.decision().verb(), next.id());
        display.draw(client.battle());
        List<Recap.Line> shots = display.recap().lines();
        String headline =
                Words.count(shots.size(), "shot") + " since " + prompt.seat().name() + " last moved";
        pause(
                "after-recap",
                new BattleContext.Halt(headline, "Go on", () -> asked(prompts)),
                "Nothing moves, and no clock runs, until you go on");
        reading = true;
        // An arrow is drawn only while its target is still where it was hit.
        List<Recap.Line> fresh = Lists.filtered(
                shots,
                shot -> client.battle().hexOf(shot.rolled().shot().target()).equals(shot.at()));
        context.board().showShots(Lists.mapped(fresh, shot -> arrow(shot, new Recap(fresh))));
        context.board().camera().closeOn(Framing.ofShots(next, fresh));
    }

    /** Only the first arrow into a target has words, so that they do not pile up. */
    private static ShotArrow arrow(Recap.Line shot, Recap all) {
        boolean first =
                Lists.first(all.lines(), shot::sharesTarget).orElseThrow().equals(shot);
        String toll = all.toll(shot);
        return new ShotArrow(shot.from(), shot.at(), first ? toll : "", !toll.equals("miss"));
    }

    private void halt(BattleContext.Halt halt) {
        display.draw(client.battle());
        pause("go-on", halt, "");
    }

    private List<String> choices() {
        return prompts.stream()
                .filter(prompt -> isAMove(prompt)
                        && !reading
                        && prompt.seat().side() == promptInHand().seat().side())
                .flatMap(prompt -> prompt.aircraft().stream())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Whoever has just placed an aircraft goes on to fly it, and otherwise the mouse stays where it is if it can. */
    private SeatPrompt promptInHand() {
        String last = flying;
        return prompts.stream()
                .filter(prompt -> last != null
                        && isAMove(prompt)
                        && prompt.seat().aircraft().contains(last))
                .findFirst()
                .orElse(prompts.get(0));
    }

    private static boolean isAMove(SeatPrompt prompt) {
        return prompt.decision() instanceof Decision.Fly || prompt.decision() instanceof Decision.MakePlots;
    }

    private void command(SeatPrompt prompt, String aircraft, Function<Aircraft, Mode> modeFor) {
        flying = aircraft;
        display.announce(prompt.seat(), prompt.decision().verb(), aircraft);
        display.draw(client.battle());
        open(modeFor.apply(client.battle().aircraft(aircraft)));
        client.turnTo(aircraft);
    }

    private void inSecret(SeatPrompt prompt, String task, Supplier<Mode> secret) {
        if (client.seating().onlySideWatching().isPresent()) {
            display.announce(prompt.seat(), prompt.decision().verb(), null);
            display.draw(client.battle());
            open(secret.get());
        } else {
            handOver(prompt, task, () -> open(secret.get()));
        }
    }

    private void handOver(SeatPrompt prompt, String task, Runnable begin) {
        display.announce(prompt.seat(), prompt.decision().verb(), null);
        display.draw(client.battle());
        List<Seat> seats = Lists.filtered(
                Lists.mapped(prompts, SeatPrompt::seat),
                seat -> seat.side() == prompt.seat().side());
        context.orders().show("", Notice.quiet(""));
        open(new PromptMode(() -> cover.getChildren().setAll(new HandOver(seats, task, begin)), KeyCode.ENTER, begin));
        reading = true;
    }

    private void watch(String headline) {
        prompts = List.of();
        // F does nothing else, so a press that comes just too late cannot make a move.
        Button skip = Buttons.of("skip", "Skip", "F", playback::skip);
        open(new PromptMode(() -> context.orders().show(headline, Notice.quiet(""), skip), KeyCode.F, playback::skip));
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
        context.dock().clear();
        display.clock().setVisible(false);
        reading = false;
        context.orders().showPath(null);
        context.orders().showUndo(client.lastChoice().isAllowed());
        context.instruments().clearPlan();
        mode = next;
        next.open();
    }
}
