package tailskid.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Dice;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Skill;
import tailskid.engine.game.TableSettings;
import tailskid.engine.log.Transition;
import tailskid.engine.pilot.Pilot;
import tailskid.engine.rules.FiringRole;

/** A game in progress, with the people around it. Screens reach the game only through this, and only by views. */
public final class Table {

    private final List<Consumer<Table>> watchers = new ArrayList<>();
    private final Map<String, StandingOrders.Intention> intentions = new HashMap<>();
    private final BiFunction<Skill, Long, Pilot> pilots;
    private GameRecord record;
    private Game game;
    private final Set<Seat> contentToWatch = new HashSet<>();
    private Seating seating;
    private TableSettings customs;

    public Table(SavedGame saved) {
        this(saved, Pilot::of);
    }

    /** A table whose computer seats are flown by other pilots, each made from a skill and a seed. */
    public Table(SavedGame saved, BiFunction<Skill, Long, Pilot> pilots) {
        this.pilots = pilots;
        record = saved.record();
        game = record.game();
        seating = new Seating(saved.seats());
        customs = saved.customs();
    }

    public static Table start(Setup setup, List<Seat> seats, long seed) {
        return new Table(new SavedGame(GameRecord.begin(setup, seed), seats));
    }

    /** Calls back after every order, undo and change of seat. */
    public void watch(Consumer<Table> watcher) {
        watchers.add(watcher);
    }

    public SavedGame saved() {
        return new SavedGame(record, seating.seats(), customs);
    }

    public Battle battle() {
        return game.battle();
    }

    public Seating seating() {
        return seating;
    }

    public TableSettings customs() {
        return customs;
    }

    /** Every public event so far. */
    public List<Transition> history() {
        return Transition.of(Battle.opening(record.setup()), record.events());
    }

    /** What the screen may show a side: its own secrets only if no enemy is watching. */
    public SideView view(Side side) {
        SideView view = game.view(side);
        return seating.onlySideWatching().equals(Optional.of(side)) ? view : view.inPublic();
    }

    /** All that a side knows, for a screen that the others have been asked to look away from. */
    public SideView privateView(Side side) {
        return game.view(side);
    }

    /** The seats that may act now, the one that is up first. Empty once the game is over. */
    public List<SeatPrompt> prompts() {
        return battle().decision().map(seating::prompts).orElse(List.of());
    }

    /** The next order, if it needs no person. Getting it may take thought, and is safe on any thread. */
    public Optional<Supplier<Order>> automaticOrder() {
        SeatPrompt prompt = prompts().stream().findFirst().orElse(null);
        if (prompt == null) {
            return Optional.empty();
        }
        Skill skill = prompt.seat().computer();
        if (skill == null) {
            return standingOrder(prompt).map(order -> () -> order);
        }
        Pilot pilot = pilots.apply(skill, seedFor(prompt.seat().side()));
        SideView view = game.view(prompt.seat().side());
        return Optional.of(() -> pilot.decide(view, prompt.aircraft()));
    }

    /** A seed for a side's own choices, which tells nothing of the dice. */
    public long seedFor(Side side) {
        return Dice.stream(record.seed(), side == Side.ALLIED ? 0 : 1);
    }

    public Ruling<List<Transition>> give(Order order) {
        return apply(order).map(this::announced);
    }

    /** Makes a move, and declares with it the shots that it gives; with none, the aircraft holds its fire. */
    public Ruling<List<Transition>> commit(Order.Fly move, List<Order.Aim> aims) {
        int segment = battle().segment().number();
        return apply(move).map(transitions -> {
            intentions.put(move.aircraft(), new StandingOrders.Intention(aims, move.withhold()));
            Aircraft aircraft = battle().aircraft(move.aircraft());
            boolean mayDeclare = !battle().isOver()
                    && battle().segment().number() == segment
                    && battle().firingRole(aircraft) == FiringRole.ATTACK
                    && !battle().shots(aircraft).isEmpty();
            // Were the shots refused, the move would stand and the player would be asked in the attack step.
            List<Transition> fired = mayDeclare
                    ? apply(new Order.Fire(aircraft.id(), aims)).allowed().orElse(List.of())
                    : List.of();
            return announced(Stream.concat(transitions.stream(), fired.stream()).toList());
        });
    }

    /** Why the last choice cannot be taken back, if it cannot. */
    public Optional<String> undoRefusal() {
        return Undo.ordersKept(record, seating).refusal();
    }

    public Ruling<Battle> undo() {
        return Undo.ordersKept(record, seating).map(kept -> {
            record = record.upTo(kept);
            game = record.game();
            intentions.clear();
            return announced(battle());
        });
    }

    public void setReturnFire(Seat seat, Seat.ReturnFire order) {
        seating = seating.replacing(seat, seat.with(order));
        announced(seating);
    }

    /** Notes that a hint was given, which keeps the game off the list of personal bests. */
    public void noteHint() {
        customs = customs.withHint();
        announced(customs);
    }

    /** What people who have been shot down could take from the computer, unless they have said no. */
    public List<TakeOver> takeOvers() {
        return TakeOver.open(battle(), seating).stream()
                .filter(offer -> !contentToWatch.contains(offer.seat()))
                .toList();
    }

    public void takeOver(TakeOver offer) {
        seating = offer.applyTo(seating);
        announced(seating);
    }

    public void declineTakeOver(Seat seat) {
        contentToWatch.add(seat);
    }

    private Optional<Order> standingOrder(SeatPrompt prompt) {
        if (!(prompt.decision() instanceof Decision.Fire)) {
            return Optional.empty();
        }
        String id = prompt.aircraft().get(0);
        StandingOrders.Intention none = StandingOrders.Intention.NONE;
        StandingOrders.Intention intended = battle().usesInitiative() ? intentions.getOrDefault(id, none) : none;
        return StandingOrders.fire(battle(), prompt.seat(), battle().aircraft(id), intended);
    }

    private Ruling<List<Transition>> apply(Order order) {
        return game.apply(order).map(outcome -> {
            List<Transition> transitions = Transition.of(battle(), outcome.events());
            record = record.plus(order, outcome.events());
            game = outcome.game();
            return transitions;
        });
    }

    private <T> T announced(T change) {
        watchers.forEach(watcher -> watcher.accept(this));
        return change;
    }
}
