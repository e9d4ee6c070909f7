package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;

/** The German sheet: a line for a flight against each mission that may come. */
final class FlightSheet extends PlanningSheet {
    private final GermanView view;
    private final List<List<String>> lines;

    FlightSheet(GermanView view) {
        super(view.bulletin(), view.ready());
        this.view = view;
        int count = Math.min(view.ready().size(), view.bulletin().terms().mostMissions());
        lines = new ArrayList<>(Collections.nCopies(count, List.of()));
    }

    @Override
    public Side side() {
        return Side.GERMAN;
    }

    @Override
    public List<Row> rows() {
        return IntStream.range(0, lines.size())
                .mapToObj(row -> new Row(
                        "Flight " + (row + 1),
                        lines.get(row).isEmpty() ? "Not formed" : "Meets one mission",
                        List.of(),
                        true,
                        crews(lines.get(row))))
                .toList();
    }

    @Override
    public void planForMe() {
        List<List<String>> flights = Doctrine.CHOOSE.flights(view);
        for (int row = 0; row < lines.size(); row++) {
            lines.set(row, row < flights.size() ? flights.get(row) : List.of());
        }
    }

    /**
     * The rules allow a day with no flights, but an empty sheet is more likely a mistake, and a flight can always pass.
     */
    @Override
    public Optional<String> refusal() {
        return plan().isEmpty()
                ? Optional.of("form at least one flight; it need not take off")
                : PlanCheck.refusal(view, plan());
    }

    @Override
    public String summary() {
        return Words.count(plan().size(), "flight") + ", against up to "
                + Words.count(view.bulletin().terms().mostMissions(), "mission");
    }

    @Override
    public CampaignOrder order() {
        return new CampaignOrder.PlanFlights(plan());
    }

    @Override
    void setFlight(int row, List<String> flight) {
        lines.set(row, flight);
    }

    private List<List<String>> plan() {
        return lines.stream().filter(flight -> !flight.isEmpty()).toList();
    }
}
