package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Side;

/** A side's plan for the day while it is being filled in: lines, each with places for a flight. */
public abstract sealed class PlanningSheet permits MissionSheet, FlightSheet {
    /** A way to treat a line. */
    public record Option(String label, boolean chosen, Runnable choose) {}

    /**
     * One line.
     *
     * @param open whether aircraft can be put on it
     */
    public record Row(String title, String detail, List<Option> options, boolean open, List<Aircrew> flight) {}

    private final List<Aircrew> ready;
    private final int places;

    PlanningSheet(Bulletin bulletin, List<Aircrew> ready) {
        this.ready = ready;
        places = bulletin.terms().largestFlight();
    }

    public abstract Side side();

    public abstract List<Row> rows();

    /** Fills the whole sheet as the computer would. */
    public abstract void planForMe();

    public abstract Optional<String> refusal();

    /** A summary of a legal plan. */
    public abstract String summary();

    public abstract CampaignOrder order();

    abstract void setFlight(int row, List<String> flight);

    public int places() {
        return places;
    }

    /** The crews that are on no line. */
    public List<Aircrew> idle() {
        List<Aircrew> planned =
                rows().stream().flatMap(row -> row.flight().stream()).toList();
        return ready.stream().filter(crew -> !planned.contains(crew)).toList();
    }

    /** Puts an idle crew in a place of a line, or empties the place. */
    public void put(int row, int place, @Nullable Aircrew crew) {
        List<String> flight = new ArrayList<>(
                rows().get(row).flight().stream().map(Aircrew::id).toList());
        if (place < flight.size()) {
            flight.remove(place);
        }
        if (crew != null) {
            flight.add(Math.min(place, flight.size()), crew.id());
        }
        setFlight(row, flight);
    }

    final List<Aircrew> crews(List<String> flight) {
        return flight.stream()
                .flatMap(id -> ready.stream().filter(crew -> crew.id().equals(id)))
                .toList();
    }
}
