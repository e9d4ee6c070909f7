package tailskid.feature.quick;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Scenario;
import tailskid.session.Holder;
import tailskid.session.Lineup;
import tailskid.session.Player;
import tailskid.session.Post;

/** The aircraft of both sides, and the people who fly them. */
public record Flights(List<Entrant> allied, List<Entrant> german, List<Player> players) {

    public static final int MOST_A_SIDE = 6;

    /** With more than this, people wait long between their moves. */
    public static final int SUGGESTED_A_SIDE = 3;

    private static final List<String> ALLIED_NAMES = List.of("Archie", "Bertie", "Charlie", "Don", "Eddie", "Freddie");
    private static final List<String> GERMAN_NAMES = List.of("Anton", "Bruno", "Caspar", "Dieter", "Emil", "Fritz");

    public Flights {
        allied = List.copyOf(allied);
        german = List.copyOf(german);
        players = List.copyOf(players);
    }

    /** One person against the computer. */
    static Flights solo(Side side, AircraftType own, AircraftType enemy) {
        List<Entrant> person = List.of(Entrant.of(own, new Holder.Person(0)));
        List<Entrant> computer = List.of(Entrant.of(enemy, Holder.COMPUTER));
        return new Flights(computer, computer, Player.upTo(1, List.of())).with(side, person);
    }

    public List<Entrant> of(Side side) {
        return side == Side.ALLIED ? allied : german;
    }

    public List<LinePlace> slots(Side side) {
        return IntStream.range(0, of(side).size())
                .mapToObj(index -> new LinePlace(side, index))
                .toList();
    }

    public List<LinePlace> slots() {
        return Arrays.stream(Side.values())
                .flatMap(side -> slots(side).stream())
                .toList();
    }

    public Entrant in(LinePlace slot) {
        return of(slot.side()).get(slot.index());
    }

    /** The pilot's name: as typed, or else the usual one. */
    public String pilot(LinePlace slot) {
        String typed = oneLine(in(slot).pilot());
        return typed.isEmpty() ? usualPilot(slot) : typed;
    }

    /** The name of the person in the seat, or one from a list for the computer. */
    public String usualPilot(LinePlace slot) {
        String person = in(slot).holder() instanceof Holder.Person holder
                ? oneLine(players.get(holder.index()).name())
                : "";
        return person.isEmpty() ? (slot.side() == Side.ALLIED ? ALLIED_NAMES : GERMAN_NAMES).get(slot.index()) : person;
    }

    public Flights edit(LinePlace slot, UnaryOperator<Entrant> change) {
        return editAll((other, entrant) -> other.equals(slot) ? change.apply(entrant) : entrant);
    }

    public Flights plusAircraft(Side side) {
        return resized(side, Math.min(MOST_A_SIDE, of(side).size() + 1));
    }

    /** Without an aircraft, unless it is its side's last. */
    public Flights minusAircraft(LinePlace slot) {
        List<Entrant> fewer = new ArrayList<>(of(slot.side()));
        fewer.remove(slot.index());
        return fewer.isEmpty() ? this : with(slot.side(), fewer);
    }

    /** Equal sides with an aircraft for each person. The computer flies the one left over, at the skill it had. */
    public Flights seating(int people) {

        int each = (people + 1) / 2;
        return new Flights(allied, german, Player.upTo(people, players))
                .resized(Side.ALLIED, each)
                .resized(Side.GERMAN, each)
                .editAll((slot, entrant) -> {
                    int place = 2 * slot.index() + (slot.side() == Side.ALLIED ? 0 : 1);
                    Holder computer = entrant.holder() instanceof Holder.Computer ? entrant.holder() : Holder.COMPUTER;
                    return entrant.heldBy(place < people ? new Holder.Person(place) : computer);
                });
    }

    /** The same aircraft, seated as in a lineup of their scenario. */
    public Flights seatedAs(Lineup lineup) {
        return new Flights(allied, german, lineup.players())
                .editAll((slot, entrant) -> entrant.heldBy(lineup.holder(post(lineup.scenario(), slot))));
    }

    /** Who holds each post of a scenario made from these flights. */
    Lineup lineup(Scenario scenario) {
        return new Lineup(
                scenario,
                players,
                slots().stream().collect(Collectors.toMap(slot -> post(scenario, slot), slot -> in(slot).holder())));
    }

    public static Post post(Scenario scenario, LinePlace slot) {
        return Post.of(scenario, slot.side()).get(slot.index());
    }

    Flights editAll(BiFunction<LinePlace, Entrant, Entrant> change) {
        Function<Side, List<Entrant>> changed = side ->
                slots(side).stream().map(slot -> change.apply(slot, in(slot))).toList();
        return new Flights(changed.apply(Side.ALLIED), changed.apply(Side.GERMAN), players);
    }

    private Flights resized(Side side, int size) {
        Entrant wingman = of(side).get(of(side).size() - 1).wingman();
        return with(
                side,
                Stream.concat(of(side).stream(), Stream.generate(() -> wingman))
                        .limit(size)
                        .toList());
    }

    private Flights with(Side side, List<Entrant> entrants) {
        return side == Side.ALLIED ? new Flights(entrants, german, players) : new Flights(allied, entrants, players);
    }

    private static String oneLine(String name) {
        return name.replaceAll("[\\p{Cc}\\h\\v]+", " ").strip();
    }
}
