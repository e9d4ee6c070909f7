package tailskid.feature.campaign;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The computer as German commander: how it forms its flights and answers a sighting, from the German view alone. */
public enum Doctrine {
    /** Keeps its aircraft together, and sends the weakest flight that is likely to gain by going. */
    CHOOSE,
    /** Forms a flight for every mission that may come, and sends one against each. */
    EVERYTHING,
    /** Lets every mission pass. */
    NOTHING;

    /** How many low aircraft one ordinary pilot is a match for. They take longer to arrive and to get home. */
    private static final double LOW_MATCH = 1.5;

    /** Above this altitude a formation is soon home again, so it is intercepted only on even terms. */
    private static final int LOW = 1_000;

    /** The best pilots are dealt round the flights, so that each has a leader. */
    List<List<String>> flights(GermanView view) {
        Terms terms = view.bulletin().terms();
        List<Aircrew> crews = view.ready().stream()
                .sorted(Comparator.comparingInt(crew -> -crew.pilot().victories()))
                .toList();
        int fewest = (crews.size() + terms.largestFlight() - 1) / terms.largestFlight();
        int count = this == EVERYTHING ? Math.max(fewest, Math.min(crews.size(), terms.mostMissions())) : fewest;
        return IntStream.range(0, count)
                .mapToObj(flight -> IntStream.iterate(flight, i -> i < crews.size(), i -> i + count)
                        .mapToObj(i -> crews.get(i).id())
                        .toList())
                .toList();
    }

    CampaignOrder answer(GermanView view) {
        Sighting sighting = requireNonNull(view.sighting());
        double coming = sighting.aircraft() / (sighting.height() <= LOW ? LOW_MATCH : 1);
        Comparator<Integer> weakestFirst = Comparator.comparingDouble(flight -> strength(view, flight));
        List<Integer> flights =
                IntStream.range(0, view.flights().size()).boxed().toList();
        Optional<Integer> enough = flights.stream()
                .filter(flight -> strength(view, flight) >= coming)
                .min(weakestFirst);
        Optional<Integer> sent = switch (this) {
            case CHOOSE -> enough;
            case EVERYTHING -> enough.or(() -> flights.stream().max(weakestFirst));
            case NOTHING -> Optional.empty();
        };
        return sent.<CampaignOrder>map(CampaignOrder.Intercept::new).orElse(new CampaignOrder.LetPass());
    }

    private static double strength(GermanView view, int flight) {
        return view.crews(view.flights().get(flight)).stream()
                .mapToDouble(crew -> 1 + crew.pilot().rank().bonus() / 2.0)
                .sum();
    }
}
