package tailskid.feature.workshop;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tailskid.common.Words;

/** What got better or worse between two builds. */
public record Change(Build before, Build now) {
    private static final Set<Figure> LESS_IS_BETTER =
            Set.of(Figure.LOADED_WEIGHT, Figure.STALL_SPEED, Figure.TIME_TO_1000M);

    /** A difference in a figure, with its sign and size as the figure is shown. */
    public record Shift(boolean better, String size) {}

    public List<PadChange> onPad() {
        return before.pad()
                .flatMap(old -> now.pad().map(pad -> PadChange.between(old, pad)))
                .orElse(List.of());
    }

    /** Such as "130 → 150 hp", if it was a slider that moved. */
    public Optional<String> cause() {
        return Arrays.stream(Slider.values())
                .filter(slider -> !before.design().equals(now.design())
                        && slider.set(before.design(), slider.of(now.design())).equals(now.design()))
                .map(slider -> number(slider, slider.of(before.design())) + " → "
                        + number(slider, slider.of(now.design())) + " " + slider.unit())
                .findFirst();
    }

    /** A slider's value, to its notch. */
    public static String number(Slider slider, double value) {
        return slider.notch() < 1 ? Words.tenths(value) : String.valueOf(Math.round(value));
    }

    /** Empty if the figure is the same once rounded for display. */
    public Optional<Shift> in(Figure figure) {
        if (before.prototype().isEmpty() || now.prototype().isEmpty()) {
            return Optional.empty();
        }
        long rise = shown(figure, now.prototype().get().trials())
                - shown(figure, before.prototype().get().trials());
        String size =
                figure == Figure.TIME_TO_1000M ? Words.tenths(Math.abs(rise) / 10.0) : String.valueOf(Math.abs(rise));
        boolean better = LESS_IS_BETTER.contains(figure) ? rise < 0 : rise > 0;
        return rise == 0 ? Optional.empty() : Optional.of(new Shift(better, (rise > 0 ? "+" : "−") + size));
    }

    private static long shown(Figure figure, Trials trials) {
        return switch (figure) {
            case LOADED_WEIGHT -> Math.round(trials.loadedKg());
            case TOP_SPEED -> Math.round(trials.maxSpeedKmh());
            case STALL_SPEED -> Math.round(trials.stallSpeedKmh());
            case RATE_OF_CLIMB -> Math.round(trials.climbMPerMinute());
            case TIME_TO_1000M -> Math.round(10 * trials.minutesTo1000m());
            case SERVICE_CEILING -> Math.round(trials.ceilingM());
        };
    }
}
