package tailskid.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Skill;
import tailskid.engine.scenario.Winner;
import tailskid.feature.campaign.CampaignFile;
import tailskid.feature.campaign.CampaignSetup;
import tailskid.feature.campaign.CampaignSimulation;
import tailskid.feature.campaign.Doctrine;
import tailskid.store.json.Json;

@Command(name = "simulate", description = "Have the computer play a whole campaign against itself.")
final class CampaignSimulateCommand extends Report {
    @Parameters(paramLabel = "CAMPAIGN", description = "An id, or a file.")
    private String campaign = "";

    @Option(names = "--allied", paramLabel = "LEVEL", description = "The skill of the Allied pilots.")
    private Skill allied = Skill.USUAL;

    @Option(names = "--german", paramLabel = "LEVEL", description = "The skill of the German pilots.")
    private Skill german = Skill.USUAL;

    @Option(
            names = "--intercept",
            paramLabel = "WHAT",
            description = "What the German commander intercepts: choose, everything or nothing.")
    private Doctrine doctrine = Doctrine.CHOOSE;

    @Mixin
    private Batch batch = new Batch();

    record Score(int games, int alliedWins, int germanWins, int draws, double meanDays, Means allied, Means german) {}

    record Means(double meanPoints, double meanAircraftLost) {}

    @Override
    public void run() {
        CampaignSetup setup = tailskid().library().section(CampaignFile.KIND).find(campaign);
        batch.play(
                new CampaignSimulation(setup, allied, german, doctrine),
                setup.charter().id(),
                this,
                summary -> report(setup, summary));
    }

    private void report(CampaignSetup setup, CampaignSimulation.Summary summary) {
        Tally tally = summary.tally();
        Score score = new Score(
                tally.games(),
                tally.firstWins(),
                tally.secondWins(),
                tally.draws(),
                tally.meanTurns().estimate(),
                means(summary, Side.ALLIED),
                means(summary, Side.GERMAN));
        if (json) {
            printJson(score);
            return;
        }
        out().println(setup.charter().name() + ": " + Json.word(allied) + " Allies against " + Json.word(german)
                + " Germans");
        out().println();
        Batch.shares(tally, Winner.ALLIED.label(), Winner.GERMAN.label())
                .row("Mean", Side.ALLIED.plural(), Side.GERMAN.plural())
                .row(
                        "Points",
                        Columns.decimal(score.allied().meanPoints()),
                        Columns.decimal(score.german().meanPoints()))
                .row(
                        "Aircraft lost",
                        Columns.decimal(score.allied().meanAircraftLost()),
                        Columns.decimal(score.german().meanAircraftLost()))
                .row()
                .row("Mean days", Columns.decimal(score.meanDays()))
                .print(out());
    }

    private static Means means(CampaignSimulation.Summary summary, Side side) {
        return new Means(summary.meanPoints(side), summary.meanLosses(side));
    }
}
