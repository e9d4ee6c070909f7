package tailskid.ui.shell;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;

/**
 * Asks what to do when something is in the place where a file would be stored.
 *
 * @param replace null if it comes with the game, and so cannot be replaced
 * @param keepBoth null if the new one cannot be given another id for the player
 */
public record ClashQuestion(
        String text, @Nullable Runnable replace, @Nullable Runnable keepBoth) {

    /** About something in the library that has this name, and the id that is wanted. */
    public ClashQuestion(String name, String id, @Nullable Runnable replace, @Nullable Runnable keepBoth) {
        this(
                "“" + name + "” has the same id, " + id + ". "
                        + (replace == null ? "It comes with the game, and stays as it is." : "It is in your library.")
                        + (keepBoth == null ? " To keep both, give this file another id." : ""),
                replace,
                keepBoth);
    }

    /** About the saved version of something that has since been given another name. */
    public static ClashQuestion afterRenaming(String oldName, Runnable replace, Runnable keepBoth) {
        return new ClashQuestion(
                "This is in your library as “" + oldName + "”. You can replace that, or keep it too.",
                replace,
                keepBoth);
    }

    public void ask(Shell shell) {
        List<Node> buttons = new ArrayList<>();
        if (replace != null) {
            buttons.add(shell.answer("replace", "Replace it", replace));
        }
        buttons.add(shell.cancel());
        if (keepBoth != null) {
            buttons.add(shell.answer("keep-both", "Keep both", keepBoth, "primary"));
        }
        shell.showDialog(Dialogs.card(title(), Parts.paragraph(text), buttons.toArray(Node[]::new)));
    }

    private String title() {
        if (replace == null) {
            return "Keep both?";
        }
        return keepBoth == null ? "Replace it?" : "Replace it, or keep both?";
    }
}
