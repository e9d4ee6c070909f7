package tailskid.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tailskid.common.UnhandledCase;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Skill;
import tailskid.engine.scenario.Scenario;

/** Who is to command what, while that is still being settled. A player who holds no post only watches. */
public record Lineup(Scenario scenario, List<Player> players, Map<Post, Holder> holders) {

    public static final int MOST_PLAYERS = 6;

    public Lineup {
        players = List.copyOf(players);
        holders = Map.copyOf(holders);
    }

    /** A lone player on the side that moves first, against the computer. */
    public static Lineup of(Scenario scenario) {
        return new Lineup(scenario, List.of(Player.named("Player 1")), Map.of()).solo(scenario.first());
    }

    /** The lineup that would produce these seats. */
    public static Lineup of(Scenario scenario, List<Seat> seats) {
        Map<String, Player> people = new LinkedHashMap<>();
        seats.stream()
                .filter(Seat::isPerson)
                .forEach(seat ->
                        people.putIfAbsent(seat.name(), new Player(seat.name(), seat.returnFire(), seat.aids())));
        List<String> names = List.copyOf(people.keySet());
        List<Player> players = names.isEmpty() ? of(scenario).players() : List.copyOf(people.values());
        return new Lineup(scenario, players, Map.of())
                .assigning(post -> seats.stream()
                        .filter(post::belongsTo)
                        .findFirst()
                        .map(seat -> holderOf(seat, names))
                        .orElse(Holder.COMPUTER));
    }

    private static Holder holderOf(Seat seat, List<String> names) {
        Skill skill = seat.computer();
        return skill == null ? new Holder.Person(names.indexOf(seat.name())) : new Holder.Computer(skill);
    }

    public List<Post> posts() {
        return Arrays.stream(Side.values())
                .flatMap(side -> Post.of(scenario, side).stream())
                .toList();
    }

    public List<String> names() {
        return players.stream().map(player -> player.name().strip()).toList();
    }

    public Holder holder(Post post) {
        return holders.getOrDefault(post, Holder.COMPUTER);
    }

    /** Everyone who could hold a post: the players, then the computer at each skill. */
    public List<Holder> candidates() {
        return Stream.<Holder>concat(
                        IntStream.range(0, players.size()).mapToObj(Holder.Person::new),
                        Arrays.stream(Skill.values()).map(Holder.Computer::new))
                .toList();
    }

    public String nameOf(Holder holder) {
        if (holder instanceof Holder.Computer computer) {
            return "Computer: " + computer.skill().label();
        }
        if (holder instanceof Holder.Person person) {
            return players.get(person.index()).name().strip();
        }
        throw new UnhandledCase(holder);
    }

    /** The colour of a person who holds a post. */
    public Optional<Livery> liveryOf(Holder holder) {
        return postsOf(holder).stream()
                .filter(post -> holder instanceof Holder.Person)
                .findFirst()
                .map(post -> Liveries.of(scenario, seats()).of(seat(holder, post.side())));
    }

    public Lineup with(Post post, Holder holder) {
        return assigning(other -> other.equals(post) ? holder : holder(other));
    }

    public Lineup withPlayer(int index, Player player) {
        List<Player> changed = new ArrayList<>(players);
        changed.set(index, player);
        return new Lineup(scenario, changed, holders);
    }

    public boolean hasRoom() {
        return players.size() < Math.min(MOST_PLAYERS, posts().size());
    }

    /** One more player, who takes a post on the side with fewer people: from the computer, or from someone with two. */
    public Lineup plusPlayer() {
        Lineup larger = withPlayers(players.size() + 1);
        return posts().stream()
                .filter(post -> holder(post) instanceof Holder.Computer
                        || !postsOf(holder(post)).get(0).equals(post))
                .min(Comparator.comparing(Post::isGround)
                        .thenComparing(post -> peopleOn(post.side()).size()))
                .map(post -> larger.with(post, new Holder.Person(players.size())))
                .orElse(larger);
    }

    /** Without a player, whose posts go to the computer. */
    public Lineup minusPlayer(int index) {
        List<Player> fewer = new ArrayList<>(players);
        fewer.remove(index);
        return new Lineup(scenario, fewer, Map.of()).assigning(post -> {
            if (holder(post) instanceof Holder.Person person && person.index() >= index) {
                return person.index() == index ? Holder.COMPUTER : new Holder.Person(person.index() - 1);
            }
            return holder(post);
        });
    }

    /** The first player commands a side, and the computer the other. */
    public Lineup solo(Side side) {
        return withPlayers(1).assigning(post -> post.side() == side ? new Holder.Person(0) : Holder.COMPUTER);
    }

    /** Two players with a side each. */
    public Lineup duel() {
        return withPlayers(2).assigning(post -> new Holder.Person(post.side() == Side.ALLIED ? 0 : 1));
    }

    /** The computer against itself. */
    public Lineup watching() {
        return withPlayers(1).assigning(post -> Holder.COMPUTER);
    }

    /** Each side's posts are dealt round those who held the other's, people first. */
    public Lineup swapped() {
        return assigning(post -> {
            List<Holder> crossing = candidates().stream()
                    .filter(holder -> holds(holder, post.side().enemy()))
                    .toList();
            return crossing.get(Post.of(scenario, post.side()).indexOf(post) % crossing.size());
        });
    }

    /** Why the game cannot begin, if it cannot. */
    public Optional<String> refusal() {
        Set<String> names = new HashSet<>();
        for (Holder person : seatedPeople()) {
            String name = nameOf(person);
            if (name.isEmpty()) {
                return Optional.of("Every player needs a name.");
            }
            if (!names.add(name.toLowerCase(Locale.ROOT))) {
                return Optional.of("Two players are called " + name + ". Give one another name.");
            }
        }
        return Optional.empty();
    }

    /** A seat for each holder on each side, with the people first and in their order. */
    public List<Seat> seats() {
        return candidates().stream()
                .flatMap(holder -> Arrays.stream(Side.values())
                        .filter(side -> holds(holder, side))
                        .map(side -> seat(holder, side)))
                .toList();
    }

    private Seat seat(Holder holder, Side side) {
        List<Post> held =
                postsOf(holder).stream().filter(post -> post.side() == side).toList();
        List<String> aircraft =
                held.stream().flatMap(post -> post.aircraft().stream()).toList();
        boolean ground = held.stream().anyMatch(Post::isGround);
        if (holder instanceof Holder.Computer computer) {
            Seat whole = Seat.computer(computer.skill(), scenario, side);
            return new Seat(whole.name(), side, computer.skill(), aircraft, ground, whole.returnFire(), whole.aids());
        }
        if (holder instanceof Holder.Person person) {
            Player player = players.get(person.index());
            return new Seat(nameOf(holder), side, null, aircraft, ground, player.returnFire(), player.aids());
        }
        throw new UnhandledCase(holder);
    }

    private List<Post> postsOf(Holder holder) {
        return posts().stream().filter(post -> holder(post).equals(holder)).toList();
    }

    private boolean holds(Holder holder, Side side) {
        return postsOf(holder).stream().anyMatch(post -> post.side() == side);
    }

    private List<Holder> seatedPeople() {
        return candidates().stream()
                .filter(holder ->
                        holder instanceof Holder.Person && !postsOf(holder).isEmpty())
                .toList();
    }

    private List<Holder> peopleOn(Side side) {
        return seatedPeople().stream().filter(person -> holds(person, side)).toList();
    }

    private Lineup withPlayers(int count) {
        return new Lineup(scenario, Player.upTo(count, players), holders);
    }

    private Lineup assigning(Function<Post, Holder> holder) {
        return new Lineup(scenario, players, posts().stream().collect(Collectors.toMap(post -> post, holder)));
    }
}
