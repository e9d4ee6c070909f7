package tailskid.app.home;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.session.GameProgress;
import tailskid.store.save.Autosave;
import tailskid.store.save.Autosaves;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.shell.Shell;

/** The dialog that lists the autosaves a page at a time, to go on with one or to discard it. */
record UnfinishedGames(Shell shell, Consumer<Autosave> resume, Autosaves autosaves) {
    private static final int PAGE = 6;

    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMMM, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    /** Starts at a place in the list of all the games, newest first. */
    void showPage(int first) {
        List<String> ids = autosaves.ids();
        List<String> page = ids.stream().skip(first).limit(PAGE).toList();
        VBox list = Parts.column("unfinished", Parts.label("Reading…", "note"));
        list.getStylesheets().add(Theme.sheet("home"));
        Button newer = Parts.named("newer", Parts.button("Newer", () -> showPage(first - PAGE)));
        Button older = Parts.named("older", Parts.button("Older", () -> showPage(first + PAGE)));
        Parts.show(newer, first > 0);
        Parts.show(older, first + PAGE < ids.size());
        shell.showDialog(Dialogs.card(
                "Unfinished games", list, newer, older, Parts.keyButton("Close", "Esc", shell::closeDialog)));
        shell.background().run(() -> autosaves.read(page, PAGE), found -> {
            list.getChildren()
                    .setAll(found.games().stream()
                            .map(game -> line(game, first))
                            .toList());
            found.problems()
                    .forEach(problem -> list.getChildren().add(Parts.paragraph(problem.toString(), "note", "danger")));
        });
    }

    private Node line(Autosave game, int page) {
        VBox words = new VBox(
                Parts.paragraph(nameOf(game), "subheading"),
                Parts.paragraph(GameProgress.of(game.game())),
                Parts.label(WHEN.format(game.time()), "note"));
        HBox.setHgrow(words, Priority.ALWAYS);
        return Parts.row(
                "unfinished-game",
                Vignette.thumbnail(game.game().record().setup()),
                words,
                Parts.button("Continue", () -> resume.accept(game), "resume"),
                Parts.button("Discard", () -> confirm(game, page), "discard"));
    }

    private void confirm(Autosave game, int page) {
        shell.showDialog(Dialogs.card(
                "Discard this game?",
                Parts.paragraph(nameOf(game) + "\n" + GameProgress.of(game.game()) + "\n\nIt cannot be brought back."),
                Parts.button("Discard", () -> discard(game, page), "discard"),
                Parts.button("Keep it", () -> showPage(page), "primary")));
    }

    private void discard(Autosave game, int page) {
        shell.attempt("The game was not discarded", () -> {
                    autosaves.delete(game.id());
                    return autosaves.ids().size();
                })
                .ifPresent(left -> {
                    shell.showHome();
                    if (left > 0) {
                        showPage(page < left ? page : page - PAGE);
                    }
                });
    }

    private static String nameOf(Autosave game) {
        return game.game().record().setup().scenario().name();
    }
}
