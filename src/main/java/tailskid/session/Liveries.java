package tailskid.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.common.Lists;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Seat;
import tailskid.engine.scenario.Scenario;

/**
 * Every aircraft's colour and mark. A person's aircraft all wear the colour of their first; each of the computer's has
 * its own. Marks come from callsigns, and no two are alike unless one aircraft replaces the other.
 */
public record Liveries(Map<String, Livery> byAircraft) {
    public static Liveries of(Scenario scenario, List<Seat> seats) {
        Map<String, Livery> byAircraft = new HashMap<>();
        List<String> callsigns = Arrays.stream(Side.values())
                .flatMap(side -> Post.of(scenario, side).stream())
                .filter(post -> !post.isGround())
                .map(post -> scenario.flyer(post.id()).callsign())
                .toList();
        Iterator<String> marks = marks(callsigns).iterator();
        for (Side side : Side.values()) {
            List<Post> posts = Lists.filtered(Post.of(scenario, side), post -> !post.isGround());
            for (Post post : posts) {
                String leader = Lists.first(seats, seat -> seat.isPerson() && post.belongsTo(seat))
                        .map(seat -> seat.aircraft().get(0))
                        .orElse(post.id());
                int colour = posts.indexOf(
                        Lists.first(posts, it -> it.aircraft().contains(leader)).orElse(post));
                Livery livery = new Livery(side, colour, marks.next());
                post.aircraft().forEach(id -> byAircraft.put(id, livery));
            }
        }
        return new Liveries(Map.copyOf(byAircraft));
    }

    public Livery of(String aircraft) {
        return requireNonNull(byAircraft.get(aircraft), aircraft);
    }

    /** That of an aircraft, and none for a balloon or a ground gun. */
    public Optional<Livery> find(String id) {
        return Optional.ofNullable(byAircraft.get(id));
    }

    /** A seat's colour, with no mark. One that has only guns takes its side's last colour. */
    public Livery of(Seat seat) {
        return new Livery(
                seat.side(),
                seat.aircraft().isEmpty()
                        ? Livery.COLOURS - 1
                        : of(seat.aircraft().get(0)).colour(),
                "");
    }

    /** An initial that nobody shares; or else a number that ends the callsign, two letters, or at last a count. */
    private static List<String> marks(List<String> callsigns) {
        List<String> marks = new ArrayList<>();
        for (String callsign : callsigns) {
            String initial = initial(callsign);
            String number = callsign.replaceFirst("^.*?(\\d?)$", "$1");
            Stream<String> choices = Stream.concat(
                    Stream.of(
                            Lists.count(callsigns, other -> initial(other).equals(initial)) == 1 ? initial : "",
                            number.isEmpty() ? Words.capitalised(leading(callsign, 2)) : initial + number,
                            initial
                                    + callsign.substring(callsign.offsetByCodePoints(
                                            callsign.length(), -Math.min(1, callsign.length())))),
                    Stream.iterate(2, count -> count + 1).map(count -> initial + count));
            marks.add(choices.filter(mark -> !mark.isEmpty() && !marks.contains(mark))
                    .findFirst()
                    .orElseThrow());
        }
        return marks;
    }

    private static String initial(String callsign) {
        return leading(callsign, 1).toUpperCase(Locale.ROOT);
    }

    private static String leading(String callsign, int letters) {
        int[] points = callsign.codePoints()
                .filter(Character::isLetterOrDigit)
                .limit(letters)
                .toArray();
        return new String(points, 0, points.length);
    }
}
