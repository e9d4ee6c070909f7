package tailskid.feature.quick;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.session.Regulars;
import tailskid.session.Table;
import tailskid.store.library.Fleet;
import tailskid.store.library.Library;

/** A practice sortie. These three settle everything: the place, the defences and the dice. */
public record Practice(AircraftType type, Difficulty difficulty, long seed) {

    /** The id of the player's aircraft. */
    static final String RAIDER = "raider";

    /** A sortie like the last one flown or, at first, an easy one in a Camel. */
    public static Practice next(Library library, Scores scores, long seed) {
        Optional<Scores.Sortie> last = scores.sorties().stream().reduce((earlier, later) -> later);
        return new Practice(
                last.flatMap(it -> new Fleet(library.aircraft()).armed().find(it.aircraft()))
                        .orElseGet(() -> library.aircraft("sopwith-camel")),
                last.flatMap(it -> Arrays.stream(Difficulty.values())
                                .filter(difficulty -> difficulty.id().equals(it.difficulty()))
                                .findFirst())
                        .orElse(Difficulty.EASY),
                seed);
    }

    /** The sortie that a saved game is, if it is one. */
    public static Optional<Practice> of(SavedGame game) {
        Setup setup = game.record().setup();
        return Arrays.stream(Difficulty.values())
                .filter(difficulty -> origin(difficulty).equals(game.origin()))
                .findFirst()
                .flatMap(difficulty -> setup.scenario().flyers().stream()
                        .filter(flyer -> flyer.id().equals(RAIDER))
                        .findFirst()
                        .map(flyer -> new Practice(
                                setup.type(flyer.type()),
                                difficulty,
                                game.record().seed())));
    }

    /** The game with its guns already hidden, so that the first order is the player's. */
    public SavedGame begin(Library library, Regulars regulars, Instant now) {
        Setup setup = new Raid(this, library).setup(new GameIds("balloon-practice-" + difficulty.id()).at(now));
        List<Seat> seats = List.of(
                Seat.person(regulars.first(1).get(0), setup.scenario(), type.side()),
                Seat.computer(Skill.USUAL, setup.scenario(), type.side().enemy()));
        Table table = Table.start(setup, seats, seed);
        table.give(table.automaticOrder().orElseThrow().get()).orThrow();
        return table.saved().from(origin(difficulty));
    }

    /** "Sopwith Camel · Easy · Seed 123456": all that a friend needs to fly the same sortie. */
    public String title() {
        return type.markedName() + " · " + difficulty.label() + " · Seed " + seed;
    }

    /** The best sortie flown without hints in this aircraft at this difficulty. */
    public Optional<Scores.Sortie> best(Scores scores) {
        return scores.best(type.id(), difficulty.id());
    }

    public Practice with(AircraftType other) {
        return new Practice(other, difficulty, seed);
    }

    public Practice with(Difficulty other) {
        return new Practice(type, other, seed);
    }

    public Practice withSeed(long other) {
        return new Practice(type, difficulty, other);
    }

    private static String origin(Difficulty difficulty) {
        return "practice-" + difficulty.id();
    }
}
