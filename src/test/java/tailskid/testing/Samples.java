package tailskid.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.pilot.Pilot;
import tailskid.store.json.Document;
import tailskid.store.json.FileException;
import tailskid.store.json.Problem;
import tailskid.store.json.ShippedData;
import tailskid.store.library.FileKind;
import tailskid.store.library.Library;
import tailskid.store.library.ScenarioFile;

/** Files and games for the tests to read, edit and break. */
public final class Samples {
    public static final String CAMEL = "aircraft/sopwith-camel.json";
    public static final String LUKE = "scenarios/luke-balloon-buster.json";
    public static final String MAP = "assets/maps/western-front.json";

    /** Uses every kind of mission, a secret target, a replacement and a type of its own. */
    public static final String RAID = """
            {
              "format": 1, "id": "raid", "name": "Raid", "turnLimit": 8, "options": ["wind"],
              "types": [{
                "id": "dh4", "name": "D.H.4", "side": "allied", "minSpeed": 3, "maxSpeed": 7, "diveSpeed": 5,
                "maxClimb": 100, "maxDive": 200, "ceiling": 5000, "damageCapacity": 6, "roles": ["bomber", "reconnaissance"],
                "maneuver": { "left": [1, 3, 7], "right": [1, 3, 7] },
                "guns": [{ "mount": "fixed", "type": "single", "ammo": 9 }, { "mount": "rear", "type": "twin", "ammo": 6 }]
              }],
              "allied": {
                "aircraft": [
                  { "id": "one", "type": "dh4", "pilot": "Lt. A. Smith", "start": { "hex": "U24", "facing": "SE", "altitude": 300, "speed": 5 } },
                  { "id": "two", "type": "dh4", "replaces": "one", "start": { "edge": "north", "altitude": 2500 } }
                ],
                "missions": [
                  { "id": "photos", "kind": "photo", "aircraft": ["two"] },
                  { "id": "bombs", "kind": "bombing", "aircraft": ["one"], "targets": [{ "name": "A", "hexes": "T24" }, { "name": "B", "hexes": ["K26"] }] },
                  { "id": "strafe", "kind": "strafing", "aircraft": ["one"], "needed": 5 },
                  { "id": "spot", "kind": "spotting", "aircraft": ["one"], "targets": [{ "name": "C", "hexes": "R24" }] }
                ]
              },
              "german": {
                "aircraft": [{ "id": "red", "type": "fe2b", "callsign": "Red", "start": { "hex": "S26", "facing": "NW", "altitude": 300 } }],
                "balloons": [{ "hex": "Q24", "altitude": 500 }],
                "guns": { "aa": 3, "mg": 2 }
              },
              "victory": [
                { "winner": "allied", "text": "The bombs hit.", "when": [{ "fact": "mission-done", "who": "bombs" }] },
                { "winner": "german", "text": "Both are downed.", "when": [{ "fact": "downed", "who": "allied" }] }
              ]
            }
            """;

    private Samples() {}

    public static String shipped(String name) {
        return new String(ShippedData.read(name), UTF_8);
    }

    public static String edited(String text, String old, String replacement) {
        assertThat(text).contains(old);
        return text.replaceFirst(Pattern.quote(old), Matcher.quoteReplacement(replacement));
    }

    public static <T> T read(FileKind<T> kind, String text) {
        return read(kind, text.getBytes(UTF_8));
    }

    public static <T> T read(FileKind<T> kind, byte[] bytes) {
        return kind.read(new Document("file.json", bytes), Library.stock());
    }

    public static List<Problem> problems(FileKind<?> kind, String text) {
        try {
            read(kind, text);
            return List.of();
        } catch (FileException e) {
            return e.problems();
        }
    }

    /** A game played at random, to its end or for so many orders. */
    public static SavedGame played(Setup setup, long seed, int orders) {
        GameRecord record = GameRecord.begin(setup, seed);
        return playedOn(
                new SavedGame(
                        record,
                        Stream.of(Side.values())
                                .map(side -> Seat.person("Zoë \"Z\"", setup.scenario(), side))
                                .toList()),
                orders);
    }

    public static SavedGame playedOn(SavedGame saved, int orders) {
        GameRecord record = saved.record();
        Game game = record.game();
        for (int i = 0; i < orders && !game.battle().isOver(); i++) {
            Decision decision = game.battle().decision().orElseThrow();
            List<String> aircraft = decision instanceof Decision.Fly fly
                    ? fly.aircraft()
                    : decision instanceof Decision.Fire fire ? fire.aircraft() : List.of();
            Order order = Pilot.of(Skill.RANDOM, record.seed()).decide(game.view(decision.side()), aircraft);
            Game.Outcome outcome = game.apply(order).orThrow();
            record = record.plus(order, outcome.events());
            game = outcome.game();
        }
        return new SavedGame(record, saved.seats());
    }

    public static SavedGame raid(int orders) {
        return played(read(ScenarioFile.KIND, RAID), 1, orders);
    }
}
