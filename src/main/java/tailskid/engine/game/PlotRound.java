package tailskid.engine.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tailskid.common.Lists;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.rules.Course;

/** A round of secret orders: judging the tails, locking plots, showing quarries' to their tailers, and flying them all. */
final class PlotRound {
    private final OrderTransaction transaction;

    PlotRound(OrderTransaction transaction) {
        this.transaction = transaction;
    }

    void open() {
        List<Plotting.Tail> tails = Plotting.tailsIn(transaction.sky());
        if (!tails.isEmpty()) {
            transaction.record(new PlotEvent.TailsJudged(tails));
        }
    }

    /** Any aircraft of the present wave may lock, whichever side is being waited for first. */
    Ruling<Plot> lock(Aircraft aircraft, Plot plot) {
        Segment segment = transaction.battle().segment();
        if (!segment.toMove().contains(aircraft.id()) || !segment.plotting().isDue(aircraft.id())) {
            return Ruling.refuse(
                    segment.plotting().locked().contains(aircraft.id())
                            ? aircraft.callsign() + "'s plot is already locked"
                            : "it is not " + aircraft.callsign() + "'s wave");
        }
        return plot.course(transaction.battle()).map(course -> {
            transaction.record(new SecretEvent.Plotted(aircraft.side(), plot));
            transaction.record(new PlotEvent.PlotLocked(aircraft.id()));
            return plot;
        });
    }

    /** Once a wave has locked: shows its quarries' plots, and says whether there were any, and so another wave. */
    boolean showQuarries() {
        Plotting plotting = transaction.battle().segment().plotting();
        List<String> quarries = Lists.filtered(
                transaction.battle().segment().toMove(),
                id -> plotting.locked().contains(id)
                        && !plotting.isShown(id)
                        && !plotting.pursuersOf(id).isEmpty());
        quarries.forEach(id -> transaction.record(new PlotEvent.PlotShown(plotOf(id))));
        return !quarries.isEmpty();
    }

    /** All enter, then all move, and only then are any dice rolled, in the scenario's order of aircraft. */
    void fly() {
        Battle before = transaction.battle();
        Map<Plot, Course> courses = new LinkedHashMap<>();
        List<Plot> plots = before.sky().aircraft().stream()
                .map(Aircraft::id)
                .filter(before.segment().toMove()::contains)
                .map(this::plotOf)
                .toList();
        transaction.record(new PlotEvent.PlotsRevealed());
        for (Plot plot : plots) {
            plot.course(before)
                    .orThrow()
                    .ifPresentOrElse(
                            course -> courses.put(plot, course),
                            () -> transaction.record(new FlightEvent.StayedOff(plot.aircraft())));
            if (plot.entry() != null) {
                transaction.record(new FlightEvent.Entered(
                        plot.aircraft(), plot.placed(before).orThrow().flight()));
            }
        }
        courses.forEach((plot, course) -> new MoveResolution(transaction, plot.aircraft()).move(course));
        courses.forEach(
                (plot, course) -> new MoveResolution(transaction, plot.aircraft()).settle(course, plot.withhold()));
    }

    private Plot plotOf(String id) {
        return transaction
                .view(transaction.aircraft(id).side())
                .secrets()
                .plotOf(id)
                .orElseThrow();
    }
}
