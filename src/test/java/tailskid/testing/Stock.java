package tailskid.testing;

import java.nio.file.Path;
import java.util.List;
import tailskid.app.Features;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Board;
import tailskid.engine.rules.RuleLevel;
import tailskid.engine.rules.RuleTables;
import tailskid.engine.rules.Rules;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;

/** The shipped map, tables, aircraft and scenarios, read once for all tests. */
public final class Stock {
    /** It reads every kind of file, and its player has none. */
    public static final Library LIBRARY = libraryAt(Path.of("target/no-such-home"));

    public static final Board BOARD = LIBRARY.standardBoard();
    public static final RuleTables TABLES = LIBRARY.standardTables();
    public static final Rules RULES = Rules.tournament(TABLES);
    public static final Rules BASIC = new Rules(TABLES, RuleLevel.BASIC, List.of());
    public static final Setup VOSS = LIBRARY.setup("voss-vs-mccudden");
    public static final Setup LUKE = LIBRARY.setup("luke-balloon-buster");

    private Stock() {}

    public static Library libraryAt(Path home) {
        return Features.library(new UserFolder(home));
    }

    public static AircraftType type(String id) {
        return LIBRARY.aircraft(id);
    }
}
