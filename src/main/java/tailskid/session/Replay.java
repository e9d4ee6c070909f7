package tailskid.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Event;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.PlotEvent;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Secrets;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Skill;
import tailskid.engine.log.Transition;
import tailskid.engine.rules.Emplacement;
import tailskid.engine.scenario.Scenario;

/** A game being looked back over, one move at a time. Each stop is just before a move, and the last is the end. */
public final class Replay {

    private final SavedGame saved;
    private final Table table;
    private final List<Integer> stops;
    private final List<Transition> transitions;
    private final List<Integer> beatsBefore = new ArrayList<>();
    private final boolean live;
    private final Secrets shown;
    private int stop;

    /** @param playable whether even a finished game could still be played on: by undoing its end, or from a copy */
    public Replay(SavedGame saved, boolean playable) {
        this.saved = saved;
        this.table = new Table(saved);
        this.live = playable || !table.battle().isOver();
        this.transitions = table.history();
        List<GameRecord.Entry> entries = saved.record().entries();
        this.stops = IntStream.rangeClosed(0, entries.size())
                .filter(order -> order == entries.size() || beginsAMove(entries, order))
                .boxed()
                .toList();
        beatsBefore.add(publicIn(saved.record().opening()));
        entries.forEach(entry -> beatsBefore.add(beatsBefore.get(beatsBefore.size() - 1) + publicIn(entry.events())));
        this.shown = secrets();
    }

    /** A round of secret orders is one stop, before any of its plots, so that no stop lies between two locks. */
    private static boolean beginsAMove(List<GameRecord.Entry> entries, int index) {
        if (!(entries.get(index).order() instanceof Order.Lock)) {
            return entries.get(index).order() instanceof Order.Fly;
        }
        int earlier = index - 1;
        while (earlier >= 0 && !(entries.get(earlier).order() instanceof Order.Lock)) {
            earlier--;
        }
        return earlier < 0 || entries.get(earlier).events().contains(new PlotEvent.PlotsRevealed());
    }

    public SavedGame saved() {
        return saved;
    }

    public Seating seating() {
        return table.seating();
    }

    /** How the game stands after its last order. */
    public Battle end() {
        return table.battle();
    }

    public int stop() {
        return stop;
    }

    public int lastStop() {
        return stops.size() - 1;
    }

    public void goTo(int newStop) {
        stop = Math.max(0, Math.min(lastStop(), newStop));
    }

    /** Goes to just before one of the record's moves. */
    public void goToOrder(int order) {
        goTo(Lists.count(stops, it -> it <= order) - 1);
    }

    /** Goes on one move, and answers what happens on the way. */
    public List<Transition> advance() {
        int from = history().size();
        goTo(stop + 1);
        return transitions.subList(from, history().size());
    }

    /** All that has happened so far. */
    public List<Transition> history() {
        return transitions.subList(0, beatsBefore.get(stops.get(stop)));
    }

    public Battle battle() {
        List<Transition> history = history();
        return history.isEmpty()
                ? Battle.opening(saved.record().setup())
                : history.get(history.size() - 1).after();
    }

    /** The aircraft that is about to move, unless all are. */
    public Optional<String> mover() {
        return stop < lastStop()
                        && saved.record().entries().get(stops.get(stop)).order() instanceof Order.Fly move
                ? Optional.of(move.aircraft())
                : Optional.empty();
    }

    /** A moment of the game, with every secret once it cannot be played on, and otherwise only what the battle screen would show. */
    public SideView view(Battle battle) {
        return new SideView(seating().onlySideWatching().orElse(Side.ALLIED), battle, shown);
    }

    /** The seats whose moves may be judged: the people or, if only computers flew, those. */
    public List<Seat> judged() {

        List<Seat> seats =
                seating().people().isEmpty() ? seating().seats() : seating().people();
        return seats.stream()
                .filter(seat -> !seat.aircraft().isEmpty() && !hasSecretsToKeep(seat.side()))
                .toList();
    }

    /** A better move could point at a secret target, or at hidden guns. */
    private boolean hasSecretsToKeep(Side side) {
        return !visible(side).equals(table.privateView(side).secrets());
    }

    /** Whether any hidden gun, secret target or plot is being kept from those who watch. */
    public boolean keepsSecrets() {
        return Arrays.stream(Side.values()).anyMatch(this::hasSecretsToKeep);
    }

    /** The sides that a player may take over here. None while secrets are kept, since a copy could be flown to find them. */
    public List<Side> sidesToTake() {
        if (battle().isOver() || keepsSecrets()) {
            return List.of();
        }
        return Arrays.stream(Side.values())
                .filter(side -> !live || hasPeople(side))
                .toList();
    }

    /** A new game from this point, with a person on a side and fresh dice. Hindsight is a hint, so it sets no record. */
    public SavedGame takenOver(Side side, long seed) {
        Scenario scenario = end().scenario();
        String name = seating().names().stream().findFirst().orElse("Player 1");
        List<Seat> seats = hasPeople(side)
                ? saved.seats()
                : List.of(Seat.person(name, scenario, side), Seat.computer(Skill.USUAL, scenario, side.enemy()));
        Table copy = new Table(saved.with(saved.customs().withHint())
                .with(saved.record().upTo(stops.get(stop)))
                .seating(seats));
        copy.give(new Order.ChangeDice(seed)).orThrow();
        return copy.saved();
    }

    private boolean hasPeople(Side side) {
        return seating().people().stream().anyMatch(seat -> seat.side() == side);
    }

    private Secrets secrets() {
        List<Emplacement> guns = new ArrayList<>();
        Map<String, Integer> targets = new HashMap<>();
        for (Side side : Side.values()) {
            Secrets secrets = visible(side);
            guns.addAll(secrets.guns());
            targets.putAll(secrets.targets());
        }
        return new Secrets(guns, targets, List.of());
    }

    private Secrets visible(Side side) {
        return (live ? table.view(side, seating()) : table.privateView(side)).secrets();
    }

    private static int publicIn(List<Event> events) {
        return (int) events.stream().filter(PublicEvent.class::isInstance).count();
    }
}
