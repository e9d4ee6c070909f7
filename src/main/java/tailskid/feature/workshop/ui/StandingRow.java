package tailskid.feature.workshop.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import tailskid.common.Words;
import tailskid.engine.analysis.Interval;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.SavedGame;
import tailskid.feature.workshop.proving.Contest;
import tailskid.feature.workshop.proving.ContestStanding;
import tailskid.feature.workshop.proving.Outcome;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Insignia;

/** One contest: wins from the left and losses from the right, each with its interval, and why. */
final class StandingRow extends VBox {
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    private final Consumer<SavedGame> watcher;
    private final Label verdict = Parts.label("");
    private final MenuButton watch = Parts.styled(new MenuButton("Watch"), "watch");
    private final Shares bar = new Shares(OUTCOMES.stream().map(Parts::styleOf).toList());
    private final List<Label> percents =
            IntStream.range(0, OUTCOMES.size()).mapToObj(bar::label).toList();
    private final Shares wins = whisker();
    private final Shares losses = whisker();
    private final Label why = Parts.paragraph("", "note");
    private Tally tally = Tally.EMPTY;

    StandingRow(Contest contest, Consumer<SavedGame> watcher) {
        this.watcher = watcher;
        Label name = Parts.label(contest.title(), "strong");
        name.setGraphic(Insignia.badge(contest.enemy(), 14));
        verdict.setMinWidth(USE_PREF_SIZE);
        watch.setMinWidth(USE_PREF_SIZE);
        watch.setAccessibleText("Watch a sample: " + contest.title());
        watch.setDisable(true);
        bar.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        getStyleClass().add("standing");
        getChildren()
                .addAll(
                        Parts.row("control-caption", name, Parts.spring(), verdict, watch),
                        bar,
                        new VBox(wins, losses),
                        why);
    }

    StandingRow show(ContestStanding standing) {
        why.setText(standing.contest().why()
                + standing.comparison().map(words -> " " + words).orElse(""));
        if (!standing.tally().equals(tally)) {
            tally = standing.tally();
            verdict.setText(standing.verdict());
            verdict.getStyleClass()
                    .setAll("label", "note", standing.lead() > 0 ? "plan" : standing.lead() < 0 ? "danger" : "quiet");
            showShares();
            offerSamples(standing.samples());
        }
        return this;
    }

    private void showShares() {
        List<Interval> shares =
                OUTCOMES.stream().map(outcome -> outcome.share(tally)).toList();
        bar.show(shares.stream().map(Interval::estimate).toList());
        List<String> words = new ArrayList<>();
        for (Outcome outcome : Outcome.values()) {
            Interval share = outcome.share(tally);
            percents.get(OUTCOMES.indexOf(outcome)).setText(Words.percent(share.estimate()));
            words.add(outcome.label() + " " + Words.percent(share.estimate()) + " (" + Words.percent(share.low())
                    + " to " + Words.percent(share.high()) + ")");
        }
        bar.setAccessibleText(String.join(", ", words));
        Parts.explained(bar, String.join("\n", words) + "\nin " + Words.count(tally.games(), "game"));
        Interval won = Outcome.WIN.share(tally);
        Interval lost = Outcome.LOSS.share(tally);
        wins.show(List.of(won.low(), won.high() - won.low()));
        // With no draws, the two intervals are the same line.
        losses.setVisible(tally.draws() > 0);
        losses.show(List.of(1 - lost.high(), lost.high() - lost.low()));
    }

    private void offerSamples(Map<Outcome, SavedGame> samples) {
        if (samples.size() != watch.getItems().size()) {
            watch.setDisable(false);
            watch.getItems()
                    .setAll(new TreeMap<>(samples)
                            .entrySet().stream()
                                    .map(sample -> Menus.item(
                                            "A " + Parts.styleOf(sample.getKey()),
                                            () -> watcher.accept(sample.getValue())))
                                    .toList());
        }
    }

    private static Shares whisker() {
        return Parts.styled(new Shares(List.of("before", "whisker")), "interval");
    }
}
