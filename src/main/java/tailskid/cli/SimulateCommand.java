package tailskid.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tailskid.engine.analysis.Series;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.scenario.Winner;
import tailskid.store.json.Json;
import tailskid.store.library.Library;

@Command(name = "simulate", description = "Have the computer play a scenario against itself.")
final class SimulateCommand extends Report {
    @Parameters(paramLabel = "SCENARIO", description = "An id, or a file.")
    private String scenario = "";

    @Option(names = "--allied", paramLabel = "LEVEL", description = "The skill of the Allied pilots.")
    private Skill allied = Skill.USUAL;

    @Option(names = "--german", paramLabel = "LEVEL", description = "The skill of the German pilots.")
    private Skill german = Skill.USUAL;

    @Mixin
    private Batch batch = new Batch();

    @Mixin
    private RuleChoices rules = new RuleChoices();

    record Score(int games, int alliedWins, int germanWins, int draws, double meanTurns) {}

    @Override
    public void run() {
        Library library = tailskid().library();
        Setup setup = rules.applyTo(library.setup(scenario), library);
        batch.play(Series.of(setup, allied, german), setup.scenario().id(), this, tally -> report(setup, tally));
    }

    private void report(Setup setup, Tally tally) {
        if (json) {
            printJson(new Score(
                    tally.games(),
                    tally.firstWins(),
                    tally.secondWins(),
                    tally.draws(),
                    tally.meanTurns().estimate()));
            return;
        }
        out().println(setup.scenario().name() + ": " + Json.word(allied) + " Allies against " + Json.word(german)
                + " Germans");
        out().println();
        Batch.table(tally, Winner.ALLIED.label(), Winner.GERMAN.label()).print(out());
    }
}
