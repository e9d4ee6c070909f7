package tailskid.feature.editor.ui;

import tailskid.ui.shell.Feature;
import tailskid.ui.shell.Shell;

/** The scenario editor. */
public final class EditorFeature implements Feature {
    @Override
    public void install(Shell shell, Hooks hooks) {
        hooks.addTool("editor", "Scenario editor", () -> shell.show(new EditorScreen(shell)));
    }
}
