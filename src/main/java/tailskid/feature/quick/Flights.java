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
import tailskid.common.Lists;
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

    public List<LinePlace> places(Side side) {
        return IntStream.range(0, of(side).size())
                .mapToObj(index -> new LinePlace(side, index))
                .toList();
    }

    public List<LinePlace> places() {
        return Arrays.stream(Side.values())
                .flatMap(side -> places(side).stream())
                .toList();
    }

    public Entrant in(LinePlace place) {
        return of(place.side()).get(place.index());
    }

    /** The pilot's name: as typed, or else the usual one. */
    String pilot(LinePlace place) {
        String typed = oneLine(in(place).pilot());
        return typed.isEmpty() ? usualPilot(place) : typed;
    }

    /** The name of the person in the seat, or one from a list for the computer. */
    public String usualPilot(LinePlace place) {
        String person = in(place).holder() instanceof Holder.Person holder
                ? oneLine(players.get(holder.index()).name())
                : "";
        return person.isEmpty()
                ? (place.side() == Side.ALLIED ? ALLIED_NAMES : GERMAN_NAMES).get(place.index())
                : person;
    }

    /** Whether any person has a computer aircraft on the same side, to take over when shot down. */
    public boolean hasWingmanToTakeOver() {
        return Stream.of(allied, german)
                .anyMatch(flight -> Lists.any(flight, it -> it.holder() instanceof Holder.Person)
                        && Lists.any(flight, it -> it.holder() instanceof Holder.Computer));
    }

    public Flights edit(LinePlace place, UnaryOperator<Entrant> change) {
        return editAll((other, entrant) -> other.equals(place) ? change.apply(entrant) : entrant);
    }

    public Flights plusAircraft(Side side) {
        return resized(side, Math.min(MOST_A_SIDE, of(side).size() + 1));
    }

    /** Without an aircraft, unless it is its side's last. */
    public Flights minusAircraft(LinePlace place) {
        List<Entrant> fewer = new ArrayList<>(of(place.side()));
        fewer.remove(place.index());
        return fewer.isEmpty() ? this : with(place.side(), fewer);
    }

    /** Equal sides with an aircraft for each person. The computer flies the one left over, at the skill it had. */
    public Flights seating(int people) {

        int each = (people + 1) / 2;
        return new Flights(allied, german, Player.upTo(people, players))
                .resized(Side.ALLIED, each)
                .resized(Side.GERMAN, each)
                .editAll((place, entrant) -> {
                    int player = 2 * place.index() + (place.side() == Side.ALLIED ? 0 : 1);
                    Holder computer = entrant.holder() instanceof Holder.Computer ? entrant.holder() : Holder.COMPUTER;
                    return entrant.heldBy(player < people ? new Holder.Person(player) : computer);
                });
    }

    /** The same aircraft, seated as in a lineup of their scenario. */
    public Flights seatedAs(Lineup lineup) {
        return new Flights(allied, german, lineup.players())
                .editAll((place, entrant) -> entrant.heldBy(lineup.holder(post(lineup.scenario(), place))));
    }

    /** Who holds each post of a scenario made from these flights. */
    Lineup lineup(Scenario scenario) {
        return new Lineup(
                scenario,
                players,
                places().stream()
                        .collect(Collectors.toMap(
                                place -> post(scenario, place),
                                place -> in(place).holder())));
    }

    public static Post post(Scenario scenario, LinePlace place) {
        return Post.of(scenario, place.side()).get(place.index());
    }

    Flights editAll(BiFunction<LinePlace, Entrant, Entrant> change) {
        Function<Side, List<Entrant>> changed = side -> places(side).stream()
                .map(place -> change.apply(place, in(place)))
                .toList();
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
