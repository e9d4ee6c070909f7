package tailskid.store.settings;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a player likes the window.
 *
 * @param window null until a window has been closed
 * @param players the names of those who have played, the latest first
 */
public record Settings(
        Pace pace,
        TextSize textSize,
        boolean sound,
        boolean fullScreen,
        @Nullable Place window,
        List<String> players) {
    public static final Settings USUAL = new Settings(Pace.NORMAL, TextSize.NORMAL, true, false, null, List.of());

    /** The speed of animations. */
    public enum Pace {
        SLOW(0.6),
        NORMAL(1),
        FAST(2.2),
        OFF(Double.POSITIVE_INFINITY);

        private final double rate;

        Pace(double rate) {
            this.rate = rate;
        }

        public double rate() {
            return rate;
        }
    }

    /** How far the window's contents are enlarged, if it has the room. */
    public enum TextSize {
        NORMAL(1),
        LARGE(1.25),
        LARGEST(1.5);

        private final double scale;

        TextSize(double scale) {
            this.scale = scale;
        }

        public double scale() {
            return scale;
        }
    }

    /** A window's bounds on the desktop, as they are when it is not maximised. */
    public record Place(int x, int y, int width, int height, boolean maximised) {}

    public Settings {
        players = List.copyOf(players);
    }

    public Settings with(Pace newPace) {
        return new Settings(newPace, textSize, sound, fullScreen, window, players);
    }

    public Settings with(TextSize newSize) {
        return new Settings(pace, newSize, sound, fullScreen, window, players);
    }

    public Settings with(Place place) {
        return new Settings(pace, textSize, sound, fullScreen, place, players);
    }

    public Settings withSound(boolean on) {
        return new Settings(pace, textSize, on, fullScreen, window, players);
    }

    public Settings withFullScreen(boolean on) {
        return new Settings(pace, textSize, sound, on, window, players);
    }

    public Settings withPlayers(List<String> names) {
        return new Settings(pace, textSize, sound, fullScreen, window, names);
    }
}
