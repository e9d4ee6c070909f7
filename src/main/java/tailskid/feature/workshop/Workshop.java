package tailskid.feature.workshop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import tailskid.engine.aircraft.AircraftType;
import tailskid.store.library.Library;

/** Builds designs, and advises their designers. It knows the stock types, on which a design may be based. */
public final class Workshop {
    private final Map<String, StockType> stock = new LinkedHashMap<>();

    /** A workshop that knows the aircraft that ship. */
    public static Workshop withStockTypes() {
        Library stock = Library.stock();
        return new Workshop(stock.section(DesignFile.KIND).all().stream()
                .map(design -> new StockType(stock.aircraft(design.id()), design))
                .toList());
    }

    Workshop(List<StockType> types) {
        types.forEach(type -> stock.put(type.aircraft().id(), type));
    }

    List<StockType> stock() {
        return List.copyOf(stock.values());
    }

    /** A design that has a stock type's pad until it is changed. It needs an id of its own before it can be saved. */
    Design startFrom(String stockId) {
        return requireNonNull(stock.get(stockId), stockId).design().withBase(stockId);
    }

    /** The weight of any design, even one that is refused. */
    public Weights weights(Design design) {
        return Weights.of(design, Constants.FITTED);
    }

    public Assessment assess(Design design) {
        List<Finding> findings = new ArrayList<>(Inspection.of(design));
        StockType base = design.basedOn() == null ? null : stock.get(design.basedOn());
        if (design.basedOn() != null && base == null) {
            findings.add(new Finding(
                    true, "basedOn", "It is based on a type that is not in stock", "Name a stock type, or none."));
        }
        boolean refused = findings.stream().anyMatch(Finding::refusal);
        return new Assessment(findings, refused ? Optional.empty() : Optional.of(new Prototype(design, base)));
    }

    /**
     * The range among the stock scouts, or two-seaters, of a year and the year before. With fewer than three, the
     * nearest in year are used.
     */
    public Slider.Range usualRange(Slider slider, int year, int crew) {
        ToIntFunction<Design> distance =
                design -> Math.max(0, Math.max(design.year() - year, year - 1 - design.year()));
        List<Design> nearest = stock.values().stream()
                .map(StockType::design)
                .filter(design -> design.hasObserver() == (crew > 1))
                .sorted(Comparator.comparingInt(distance))
                .toList();
        int reach = distance.applyAsInt(nearest.get(Math.min(2, nearest.size() - 1)));
        DoubleSummaryStatistics values = nearest.stream()
                .filter(design -> distance.applyAsInt(design) <= reach)
                .mapToDouble(slider::of)
                .summaryStatistics();
        return new Slider.Range(values.getMin(), values.getMax());
    }

    /** For each value that a slider can improve, the least move that does so, nearest first. None for a refused design. */
    public List<NextStep> nextSteps(Design design, Slider slider) {
        Optional<AircraftType> now = pad(design);
        if (now.isEmpty()) {
            return List.of();
        }
        Map<PadValue, NextStep> steps = new LinkedHashMap<>();
        for (Design moved : outwardsFrom(design, slider)) {
            pad(moved).stream()
                    .flatMap(pad -> PadChange.between(now.get(), pad).stream())
                    .filter(PadChange::better)
                    .forEach(gain -> steps.putIfAbsent(
                            gain.value(), new NextStep(slider, slider.of(moved) - slider.of(design), gain)));
        }
        return List.copyOf(steps.values());
    }

    private static List<Design> outwardsFrom(Design design, Slider slider) {
        Slider.Range range = slider.range(design);
        double now = slider.of(design);
        return LongStream.rangeClosed(0, Math.round((range.most() - range.least()) / slider.notch()))
                .mapToObj(notch -> slider.set(design, range.least() + notch * slider.notch()))
                .sorted(Comparator.comparingDouble(moved -> Math.abs(slider.of(moved) - now)))
                .toList();
    }

    private Optional<AircraftType> pad(Design design) {
        return assess(design).prototype().map(Prototype::aircraft);
    }
}
