package tailskid.feature.workshop;

import java.util.Locale;
import tailskid.common.Words;

/**
 * The least move of a slider that improves a value on the pad.
 *
 * @param move negative for less
 */
public record NextStep(Slider slider, double move, PadChange gain) {
    /** Such as "12 hp more gives speed 11". */
    public String text() {
        String what = slider == Slider.POWER ? "" : " " + slider.label().toLowerCase(Locale.ROOT);
        return Words.format(
                "%s %s %s%s gives %s %s",
                Words.number(Math.abs(move)),
                slider.unit(),
                move > 0 ? "more" : "less",
                what,
                gain.value().label().toLowerCase(Locale.ROOT),
                gain.after());
    }
}
