package tailskid.ui.home;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.aircraft.Side;
import tailskid.files.Autosave;
import tailskid.files.Autosaves;
import tailskid.files.FileException;
import tailskid.files.Library;
import tailskid.files.Problem;
import tailskid.game.SavedGame;
import tailskid.game.Setup;
import tailskid.game.log.Words;
import tailskid.table.Lineup;
import tailskid.table.Progress;
import tailskid.ui.Screen;
import tailskid.ui.Shell;
import tailskid.ui.art.Drawing;
import tailskid.ui.art.Insignia;
import tailskid.ui.board.HeroScene;
import tailskid.ui.theme.Dialogs;
import tailskid.ui.theme.Parts;
import tailskid.ui.theme.Theme;

/** The first screen: a column of things to do beside a picture and the scenarios. */
public final class HomeScreen implements Screen {

    /** With more entries than this, the column has no room to explain a turn. */
    private static final int ENTRIES_ABOVE_PRIMER = 3;

    private final Shell shell;
    private final Autosaves autosaves;
    private final List<Setup> setups;
    private final List<Problem> problems = new ArrayList<>();
    private final List<Autosave> unfinished;
    private final HBox root;

    public HomeScreen(Shell shell, Library library, Autosaves autosaves) {
        this.shell = shell;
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
        List<Node> entries = entries();
        Node primer = primer();
        Parts.show(primer, entries.size() <= ENTRIES_ABOVE_PRIMER);
        return Parts.column(
                "home-menu",
                masthead(),
                leadCard(),
                Parts.column("entries", entries.toArray(Node[]::new)),
                Parts.spring(),
                primer);
    }

    private List<Node> entries() {
        List<Node> entries = new ArrayList<>();
        entries.add(Entry.DOGFIGHT.tile("Pick two aircraft and go", shell::showDogfight));
        entries.add(Entry.PRACTICE.tile("One pilot, one balloon, hidden guns", shell::practise));
        if (!unfinished.isEmpty()) {
            entries.add(Entry.UNFINISHED.tile(
                    Words.count(unfinished.size(), "game") + " to go on with or discard",
                    () -> UnfinishedGames.show(shell, autosaves, unfinished)));
        }
        entries.add(Entry.EDITOR.tile("Set up a fight of your own", shell::showEditor));
        entries.add(Entry.LOAD.tile("Open a game that you saved", shell::load));
        entries.add(Entry.MANUAL.tile("The rules in full (F1)", shell::showManual));
        if (!problems.isEmpty()) {
            entries.add(Entry.PROBLEMS.tile(
                    Words.count(problems.size(), "problem") + " in your own files", this::showProblems));
        }
        return entries;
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
                Parts.paragraph(game.map(Progress::of).orElse("Read the briefing, and fly")));
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox card =
                Parts.row("lead-card", Vignette.thumbnail(setup), words, Drawing.path("M0 0L10 10L0 20", "chevron"));
        card.setId(game.isPresent() ? "continue" : "take-off");
        return Parts.pressable(card, game.isPresent() ? "Continue" : "Take off", this::takeOff);
    }

    private void takeOff() {
        unfinished.stream().findFirst().ifPresentOrElse(shell::resume, () -> brief(setups.get(0)));
    }

    private void brief(Setup setup) {
        shell.showBriefing(setup, Lineup.of(setup.scenario()));
    }

    private static Node primer() {
        return Parts.column(
                "primer",
                Parts.label("HOW A TURN GOES", "caps"),
                step(1, "Move", "Set speed and height, then pick a hex."),
                step(2, "Attack", "Fire at what lies ahead of your guns."),
                step(3, "Defend", "The enemy fires back, then moves."));
    }

    private static Node step(int number, String name, String text) {
        return Parts.row(
                "primer-step",
                Parts.label(String.valueOf(number), "step-number"),
                new VBox(Parts.label(name, "subheading"), Parts.paragraph(text, "note")));
    }
}
