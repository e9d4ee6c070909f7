package tailskid.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tailskid.common.Ruling;
import tailskid.engine.analysis.Duel;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Skill;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Rules;
import tailskid.store.json.Json;
import tailskid.store.library.Library;

@Command(name = "duel", description = "Have the computer fly two aircraft against each other.")
final class DuelCommand extends Report {
    @Parameters(index = "0", paramLabel = "AIRCRAFT", description = "The first: an id, or a file.")
    private String firstType = "";

    @Parameters(index = "1", paramLabel = "AIRCRAFT", description = "The second, which may be the same.")
    private String secondType = "";

    @Option(names = "--first", paramLabel = "LEVEL", description = "The skill of the first aircraft's pilot.")
    private Skill firstSkill = Skill.USUAL;

    @Option(names = "--second", paramLabel = "LEVEL", description = "The skill of the second aircraft's pilot.")
    private Skill secondSkill = Skill.USUAL;

    @Option(names = "--altitude", paramLabel = "M", description = "Where both start; by default 1500.")
    private int altitude = Duel.USUAL_ALTITUDE;

    @Mixin
    private Batch batch = new Batch();

    @Mixin
    private RuleChoices rules = new RuleChoices();

    record Score(int games, int firstWins, int secondWins, int draws, double meanTurns) {}

    @Override
    public void run() {
        Library library = tailskid().library();
        Duel.Contestant first = new Duel.Contestant(library.aircraft(firstType), firstSkill);
        Duel.Contestant second = new Duel.Contestant(library.aircraft(secondType), secondSkill);
        Ruling<Duel> ruling =
                Duel.of(first, second, altitude, library.standardBoard(), Rules.tournament(library.standardTables()));
        Duel duel = ruling.allowed()
                .orElseThrow(() -> new Refusal(
                        "--altitude " + altitude + ": " + ruling.refusal().orElseThrow()));
        Rules chosen = rules.applyTo(duel.game(0, 0).setup(), library).rules();
        batch.play(duel.under(chosen), "duel", this, tally -> report(first, second, tally));
    }

    private void report(Duel.Contestant first, Duel.Contestant second, Tally tally) {
        if (json) {
            printJson(new Score(
                    tally.games(),
                    tally.firstWins(),
                    tally.secondWins(),
                    tally.draws(),
                    tally.meanTurns().estimate()));
            return;
        }
        out().println(name(first) + " against " + name(second) + ", from " + Position.metres(altitude));
        out().println();
        Batch.table(tally, "First wins", "Second wins")
                .row(
                        "First, of decided",
                        tally.firstWins() + tally.secondWins(),
                        Columns.percent(tally.firstShareOfDecided().estimate()),
                        Batch.percents(tally.firstShareOfDecided()))
                .print(out());
    }

    private static String name(Duel.Contestant contestant) {
        return contestant.type().markedName() + " (" + Json.word(contestant.skill()) + ")";
    }
}
