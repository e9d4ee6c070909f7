package tailskid.app.home;

import java.util.List;
import java.util.function.Consumer;
import tailskid.store.save.Autosave;
import tailskid.ui.shell.MenuTile;

/** What the features and the window put on the home screen. */
public record HomeMenu(List<MenuTile> tiles, List<Tool> tools, Consumer<Autosave> resume) {
    public record Tool(String id, String text, Runnable action) {}
}
