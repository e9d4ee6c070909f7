package tailskid.feature.quick;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import tailskid.engine.game.SavedGame;

/**
 * Ids for scenarios that are made for one game. The id travels in every save of that game, so the game is scored once
 * however often it is loaded.
 */
public record GameIds(String kind) {

    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmssSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    public String at(Instant start) {
        return kind + "-" + STAMP.format(start);
    }

    /** What sets a game apart even from one that another window began in the same instant. */
    public static String of(SavedGame game) {
        return game.record().setup().scenario().id() + "/" + game.record().seed();
    }
}
