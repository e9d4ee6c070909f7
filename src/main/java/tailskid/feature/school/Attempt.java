package tailskid.feature.school;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Skill;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.scenario.Scenario;
import tailskid.session.Table;

/** One attempt at a lesson: a table with the pupil on one side and the drill on the other. */
public final class Attempt {
    /** How many other seeds are tried in search of one that brings the game to the same point. */
    private static final int SEEDS_TRIED = 200;

    private final Lesson lesson;
    private final Table table;

    private Attempt(Lesson lesson, GameRecord record) {
        Scenario scenario = lesson.setup().scenario();
        Seat pupil = Seat.person("Pupil", scenario, Side.ALLIED);
        // Under secret orders it is the plot that is taught, and the guns look after themselves.
        List<Seat> seats = List.of(
                lesson.setup().rules().has(RuleOption.SECRET_ORDERS) ? pupil : pupil.with(Seat.ReturnFire.ASK),
                Seat.computer(Skill.NOVICE, scenario, Side.GERMAN));
        this.lesson = lesson;
        this.table = new Table(new SavedGame(record, seats), (skill, seed) -> new DrillPilot(lesson.drill()));
    }

    public static Attempt at(Lesson lesson) {
        return new Attempt(lesson, GameRecord.begin(lesson.setup(), lesson.seed()));
    }

    public Lesson lesson() {
        return lesson;
    }

    public Table table() {
        return table;
    }

    public LessonProgress progress() {
        return Examiner.mark(lesson, table.saved().record());
    }

    /** Back to the start of the current exercise. If dice were rolled in it, the seed changes. */
    public Attempt again() {
        GameRecord all = table.saved().record();
        GameRecord kept = all.upTo(progress().ordersKept());
        Game game = kept.game();
        if (all.game().dice().equals(game.dice())) {
            return new Attempt(lesson, kept);
        }
        return new Attempt(
                lesson,
                LongStream.rangeClosed(1, SEEDS_TRIED)
                        .mapToObj(nth -> replayed(kept, all.seed() + nth))
                        .flatMap(Optional::stream)
                        .filter(other -> other.game().battle().equals(game.battle()))
                        .findFirst()
                        .orElse(kept));
    }

    /** The same orders with another seed, if they are still legal. */
    private static Optional<GameRecord> replayed(GameRecord original, long seed) {
        GameRecord record = GameRecord.begin(original.setup(), seed);
        Game game = record.game();
        for (GameRecord.Entry entry : original.entries()) {
            Optional<Game.Outcome> outcome = game.apply(entry.order()).allowed();
            if (outcome.isEmpty()) {
                return Optional.empty();
            }
            game = outcome.get().game();
            record = record.plus(entry.order(), outcome.get().events());
        }
        return Optional.of(record);
    }
}
