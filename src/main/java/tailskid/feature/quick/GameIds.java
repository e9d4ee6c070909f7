package tailskid.feature.quick;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;
import tailskid.engine.game.SavedGame;
import tailskid.engine.scenario.Scenario;

/**
 * Ids for scenarios that are made for one game. The id travels in every save of that game, so it tells what kind of
 * game a save holds, and lets the game be scored once however often it is loaded.
 */
public record GameIds(String kind) {

    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmssSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    public String at(Instant start) {
        return kind + "-" + STAMP.format(start);
    }

    public boolean names(Scenario scenario) {
        return scenario.id().matches(Pattern.quote(kind) + "-[0-9]{8}-[0-9]{9}");
    }

    /** What sets a game apart even from one that another window began in the same instant. */
    public static String of(SavedGame game) {
        return game.record().setup().scenario().id() + "/" + game.record().seed();
    }
}
