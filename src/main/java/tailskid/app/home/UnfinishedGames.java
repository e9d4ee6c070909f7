package tailskid.app.home;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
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

/** The dialog that lists the autosaves, to go on with one or to discard it. */
record UnfinishedGames(Shell shell, Consumer<Autosave> resume, Autosaves autosaves, List<Autosave> games) {

    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMMM, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    void showList() {
        VBox list = Parts.column("unfinished", games.stream().map(this::line).toArray(Node[]::new));
        list.getStylesheets().add(Theme.sheet("home"));
        shell.showDialog(Dialogs.card("Unfinished games", list, Parts.keyButton("Close", "Esc", shell::closeDialog)));
    }

    private Node line(Autosave game) {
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
                Parts.button("Discard", () -> confirm(game), "discard"));
    }

    private void confirm(Autosave game) {
        shell.showDialog(Dialogs.card(
                "Discard this game?",
                Parts.paragraph(nameOf(game) + "\n" + GameProgress.of(game.game()) + "\n\nIt cannot be brought back."),
                Parts.button("Discard", () -> discard(game), "discard"),
                Parts.button("Keep it", this::showList, "primary")));
    }

    private void discard(Autosave game) {
        shell.attempt("The game was not discarded", () -> {
                    autosaves.delete(game.id());
                    return games.stream()
                            .filter(other -> !other.id().equals(game.id()))
                            .toList();
                })
                .ifPresent(rest -> {
                    shell.showHome();
                    if (!rest.isEmpty()) {
                        new UnfinishedGames(shell, resume, autosaves, rest).showList();
                    }
                });
    }

    private static String nameOf(Autosave game) {
        return game.game().record().setup().scenario().name();
    }
}
