package tailskid.feature.editor.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.common.Background;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.Interval;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Skill;
import tailskid.engine.scenario.Winner;
import tailskid.feature.editor.BalanceCheck;
import tailskid.feature.editor.Draft;
import tailskid.ui.kit.Parts;

/** Runs a balance check, and shows its shares as they come in. */
final class BalancePanel extends VBox {
    private static final int GAMES = 100;

    private final Draft draft;
    private final Background background;
    private final MenuButton start = Form.menuButton(
            "Check",
            () -> List.of(Skill.VETERAN, Skill.NOVICE),
            skill -> GAMES + " games between " + skill.label().toLowerCase(Locale.ROOT) + "s",
            this::start);
    private final Button cancel = Parts.button("Cancel", this::stop, "small");
    private final GridPane bar = Parts.styled(new GridPane(), "shares");
    private final HBox legend = Parts.row("share-legend");
    private final Label summary = Parts.paragraph("", "note");
    private Optional<BalanceCheck> check = Optional.empty();

    BalancePanel(Draft draft, Background background) {
        this.draft = draft;
        this.background = background;
        setId("balance");
        start.setId("check-balance");
        cancel.setId("cancel-balance");
        getStyleClass().addAll("editor-card", "form");
        getChildren()
                .addAll(
                        Parts.row("force-title", Parts.label("Balance", "subheading"), Parts.spring(), start, cancel),
                        bar,
                        legend,
                        summary);
        draft.addListener(this::show);
        show();
    }

    void stop() {
        check.ifPresent(BalanceCheck::cancel);
        show();
    }

    private void start(Skill skill) {
        BalanceCheck next = new BalanceCheck(draft.setup(), skill, GAMES);
        check = Optional.of(next);
        show();
        background.run(() -> next.run(() -> Platform.runLater(this::show)));
    }

    private void show() {
        boolean stale = check.filter(it -> !it.holdsFor(draft.scenario())).isPresent();
        if (stale) {
            check.ifPresent(BalanceCheck::cancel);
        }
        boolean running = check.filter(BalanceCheck::isRunning).isPresent();
        Parts.show(cancel, running);
        Parts.show(start, !running);
        start.setDisable(!draft.problems().isEmpty());
        summary.setText(
                stale
                        ? "Changed since this check. Run it again."
                        : check.map(BalanceCheck::summary)
                                .orElse("The computer plays both sides, and counts who wins."));
        bar.setDisable(stale);
        legend.setDisable(stale);
        showShares(check.map(BalanceCheck::tally).orElse(Tally.EMPTY), running);
    }

    /** While it runs the bar fills from the left, so it shows the progress too. */
    private void showShares(Tally tally, boolean running) {
        bar.getChildren().clear();
        bar.getColumnConstraints().clear();
        legend.getChildren().clear();
        if (tally.games() > 0) {
            int whole = running ? GAMES : tally.games();
            share(Winner.ALLIED, Side.ALLIED.plural(), tally.firstWins(), tally, whole);
            share(Winner.DRAW, "Draw", tally.draws(), tally, whole);
            share(Winner.GERMAN, Side.GERMAN.plural(), tally.secondWins(), tally, whole);
        }
    }

    private void share(Winner winner, String name, int count, Tally tally, int whole) {
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100.0 * count / whole);
        bar.add(
                Parts.styled(new Region(), "share", Parts.styleOf(winner)),
                bar.getColumnConstraints().size(),
                0);
        bar.getColumnConstraints().add(column);
        Interval share = tally.share(count);
        legend.getChildren()
                .add(Parts.explained(
                        Parts.label(name + " " + Words.percent(share.estimate()), Parts.styleOf(winner)),
                        "95% interval: " + Words.percent(share.low()) + " to " + Words.percent(share.high())));
    }
}
