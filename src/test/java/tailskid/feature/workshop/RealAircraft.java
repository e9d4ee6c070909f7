package tailskid.feature.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Gun;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.aircraft.Mount;

/**
 * A row of {@code aircraft-figures.csv}.
 *
 * @param design its engine, wings, crew and guns alone, with every other choice at its default
 */
record RealAircraft(Design design, Trials published) {
    static final List<RealAircraft> ALL = read();

    /** How far above the service ceiling the climb is taken to die away altogether. */
    private static final double ABSOLUTE_CEILING_MARGIN = 500;

    @Override
    public String toString() {
        return design.name();
    }

    private static List<RealAircraft> read() {
        try (InputStream in = requireNonNull(RealAircraft.class.getResourceAsStream("aircraft-figures.csv"))) {
            List<List<String>> rows = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> List.of(line.split(",", -1)))
                    .toList();
            return rows.stream()
                    .skip(1)
                    .map(row -> of(column -> row.get(rows.get(0).indexOf(column))))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static RealAircraft of(UnaryOperator<String> cell) {
        ToIntFunction<String> count = column -> Integer.parseInt(cell.apply(column));
        ToDoubleFunction<String> number = column -> Double.parseDouble(cell.apply(column));
        Engine engine = new Engine(
                EngineType.valueOf(cell.apply("engine_type").toUpperCase(Locale.ROOT)),
                count.applyAsInt("power_hp"),
                count.applyAsInt("engine_count"));
        Wings wings = new Wings(
                count.applyAsInt("wings"), number.applyAsDouble("span_m"), number.applyAsDouble("wing_area_m2"));
        List<Gun> guns = guns(count.applyAsInt("fixed_guns"), count.applyAsInt("flexible_guns"));
        Design design = Design.BLANK
                .named(cell.apply("id"), cell.apply("name"))
                .withYear(count.applyAsInt("year"))
                .with(engine)
                .with(wings)
                .withCrew(count.applyAsInt("crew"))
                .withGuns(guns)
                .with(Layout.usualFor(engine, guns));
        double kg = number.applyAsDouble("loaded_kg");
        double minutes = cell.apply("climb_1000m_min").isEmpty()
                ? minutesFromLongerClimb(number)
                : number.applyAsDouble("climb_1000m_min");
        return new RealAircraft(
                design,
                new Trials(
                        kg,
                        number.applyAsDouble("max_speed_kmh"),
                        FlightModel.stallSpeed(kg, wings) * FlightModel.KMH,
                        minutes,
                        number.applyAsDouble("ceiling_m")));
    }

    /** For a rate of climb that falls evenly with height. */
    private static double minutesFromLongerClimb(ToDoubleFunction<String> number) {
        double top = number.applyAsDouble("ceiling_m") + ABSOLUTE_CEILING_MARGIN;
        return number.applyAsDouble("climb_min")
                * Math.log(1 - 1000 / top)
                / Math.log(1 - number.applyAsDouble("climb_alt_m") / top);
    }

    private static List<Gun> guns(int fixed, int flexible) {
        List<Gun> guns = new ArrayList<>();
        if (fixed > 0) {
            guns.add(Design.usualGun(Mount.FIXED, fixed == 2 ? GunType.TWIN : GunType.SINGLE));
        }
        Stream.of(Mount.REAR, Mount.NOSE)
                .limit(flexible)
                .forEach(mount -> guns.add(Design.usualGun(mount, GunType.SINGLE)));
        return guns;
    }
}
