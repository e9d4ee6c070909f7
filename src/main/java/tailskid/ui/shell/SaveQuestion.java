package tailskid.ui.shell;

import java.nio.file.Path;
import java.util.function.Consumer;
import tailskid.ui.kit.SaveTarget;

/** Asks where to write a file. Nothing is replaced that the player has not been asked about. */
public record SaveQuestion(String title, Path suggestion, Consumer<Path> onChosen) {

    public void ask(Shell shell) {
        shell.picker()
                .toSave(title, suggestion)
                .map(picked -> SaveTarget.of(picked, suggestion))
                .ifPresent(target -> {
                    if (target.replacesUnasked()) {
                        askToReplace(shell, target);
                    } else {
                        onChosen.accept(target.file());
                    }
                });
    }

    private void askToReplace(Shell shell, SaveTarget target) {
        new ClashQuestion(
                        "That folder already has a file called “"
                                + target.file().getFileName() + "”.",
                        () -> onChosen.accept(target.file()),
                        () -> onChosen.accept(target.spare()))
                .ask(shell);
    }
}
