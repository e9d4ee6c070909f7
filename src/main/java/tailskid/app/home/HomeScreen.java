package tailskid.app.home;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Setup;
import tailskid.session.GameProgress;
import tailskid.session.Lineup;
import tailskid.store.json.FileException;
import tailskid.store.json.Problem;
import tailskid.store.library.Library;
import tailskid.store.save.Autosave;
import tailskid.store.save.Autosaves;
import tailskid.ui.board.HeroScene;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.kit.art.Drawing;
import tailskid.ui.kit.art.Insignia;
import tailskid.ui.shell.MenuTile;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;

/** The first screen: a column of things to do beside a picture and the scenarios. */
public final class HomeScreen implements Screen {

    private static final int TOOL_COLUMNS = 3;

    private final Shell shell;
    private final HomeMenu menu;
    private final Autosaves autosaves;
    private final List<Setup> setups;
    private final List<Problem> problems = new ArrayList<>();
    private final List<Autosave> unfinished;
    private final HBox root;

    public HomeScreen(Shell shell, HomeMenu menu, Autosaves autosaves) {
        Library library = shell.library();
        this.shell = shell;
        this.menu = menu;
        this.autosaves = autosaves;
        // The classics, which carry a credit, come first.
        setups = library.scenarios().stream()
                .sorted(Comparator.comparing(scenario -> scenario.credit() == null))
                .map(library::setup)
                .toList();
        problems.addAll(library.problems());
        unfinished = readAutosaves();
        HeroScene hero = new HeroScene(library.standardBoard());
        VBox.setVgrow(hero, Priority.ALWAYS);
        VBox stage = Parts.column("home-stage", hero, new ScenarioShelf(shell, setups, this::brief));
        HBox.setHgrow(stage, Priority.ALWAYS);
        root = Parts.row("home", menu(), stage);
        root.setId("home");
        root.getStylesheets().add(Theme.sheet("home"));
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public void keyPressed(KeyEvent key) {
        if (Parts.isPlainEnter(key)) {
            key.consume();
            takeOff();
        }
    }

    private List<Autosave> readAutosaves() {
        try {
            List<Autosave> games = autosaves.list();
            problems.addAll(autosaves.problems());
            return games;
        } catch (FileException failure) {
            problems.addAll(failure.problems());
            return List.of();
        }
    }

    private VBox menu() {
        GridPane grid = Parts.styled(new GridPane(), "tools");
        List<Button> tools = tools();
        for (int i = 0; i < tools.size(); i++) {
            grid.add(tools.get(i), i % TOOL_COLUMNS, i / TOOL_COLUMNS);
            GridPane.setHgrow(tools.get(i), Priority.ALWAYS);
        }
        return Parts.column(
                "home-menu",
                masthead(),
                leadCard(),
                Parts.column(
                        "entries", menu.tiles().stream().map(HomeScreen::tile).toArray(Node[]::new)),
                Parts.spring(),
                grid);
    }

    private static Node tile(MenuTile entry) {
        Group icon = new Group(
                Drawing.path(entry.icon().body(), "icon-body"),
                Drawing.path(entry.icon().accent(), "icon-accent"));
        HBox heading = Parts.row(
                "entry-heading",
                Parts.label(entry.title(), "heading"),
                Parts.spring(),
                Parts.label(entry.figure(), "strong", "entry-progress"));
        VBox words = Parts.column("entry-words", heading, Parts.label(entry.detail(), "quiet"));
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox tile = Parts.row("menu-entry", Parts.styled(new StackPane(icon), "entry-icon"), words);
        return Parts.pressable(Parts.named("open-" + entry.id(), tile), entry.title(), entry.action());
    }

    private List<Button> tools() {
        List<Button> tools = new ArrayList<>();
        tools.add(tool("load", "Load game", shell::load));
        menu.tools().forEach(it -> tools.add(tool(it.id(), it.text(), it.action())));
        tools.add(tool("settings", "Settings", shell::showSettings));
        tools.add(tool("manual", "Manual (F1)", shell::showManual));
        if (!unfinished.isEmpty()) {
            tools.add(tool(
                    "unfinished",
                    unfinished.size() + " unfinished",
                    () -> new UnfinishedGames(shell, menu.resume(), autosaves, unfinished).showList()));
        }
        if (!problems.isEmpty()) {
            tools.add(tool("problems", Words.count(problems.size(), "file problem"), this::showProblems));
        }
        return tools;
    }

    private static Button tool(String id, String text, Runnable action) {
        return Parts.named("open-" + id, Parts.button(text, action));
    }

    private void showProblems() {
        String text = problems.stream().map(Problem::toString).collect(Collectors.joining("\n\n"));
        shell.showDialog(Dialogs.message("These files are left out", text, shell::closeDialog));
    }

    private static Node masthead() {
        return Parts.column(
                "masthead",
                Parts.label("Tailskid", "game-title"),
                Parts.row("flourish", rule(), Insignia.badge(Side.ALLIED, 20), Insignia.badge(Side.GERMAN, 19), rule()),
                Parts.label("Air combat over the Western Front", "pen", "motto"));
    }

    private static Node rule() {
        return Parts.styled(Parts.spring(), "brass-rule");
    }

    /** The gold card: the newest unfinished game or, with none, the first scenario. */
    private Node leadCard() {
        Optional<SavedGame> game = unfinished.stream().findFirst().map(Autosave::game);
        Setup setup = game.map(saved -> saved.record().setup()).orElse(setups.get(0));
        VBox words = Parts.column(
                "lead-words",
                Parts.label(game.isPresent() ? "Continue" : "Take off", "display"),
                Parts.paragraph(setup.scenario().name(), "strong"),
                Parts.paragraph(game.map(GameProgress::of).orElse("Read the briefing, and fly")));
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox card =
                Parts.row("lead-card", Vignette.thumbnail(setup), words, Drawing.path("M0 0L10 10L0 20", "chevron"));
        card.setId(game.isPresent() ? "continue" : "take-off");
        return Parts.pressable(card, game.isPresent() ? "Continue" : "Take off", this::takeOff);
    }

    private void takeOff() {
        unfinished.stream().findFirst().ifPresentOrElse(menu.resume(), () -> brief(setups.get(0)));
    }

    private void brief(Setup setup) {
        shell.showBriefing(setup, Lineup.of(setup.scenario()));
    }
}
