package tailskid.app;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import tailskid.app.home.HomeScreen;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.feature.campaign.Campaign;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.feature.campaign.ui.CampaignFlow;
import tailskid.feature.editor.ui.EditorScreen;
import tailskid.feature.quick.ui.DogfightFlow;
import tailskid.feature.quick.ui.PracticeFlow;
import tailskid.feature.school.ui.FlightSchool;
import tailskid.feature.workshop.ui.WorkshopFlow;
import tailskid.session.Autosaver;
import tailskid.session.Lineup;
import tailskid.session.Table;
import tailskid.store.json.FileException;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;
import tailskid.store.save.Autosave;
import tailskid.store.save.Autosaves;
import tailskid.store.save.SaveFile;
import tailskid.ui.battle.BattleContext;
import tailskid.ui.battle.BattleScreen;
import tailskid.ui.briefing.BriefingScreen;
import tailskid.ui.debrief.DebriefScreen;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.FilePicker;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.sound.Sound;
import tailskid.ui.result.ResultScreen;
import tailskid.ui.shell.GameKind;
import tailskid.ui.shell.Preferences;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;

/** Leads from screen to screen, and does their dealings with files. */
public final class GameWindow implements Shell {

    private final Frame frame;
    private final UserFolder user;
    private final Autosaves autosaves;
    private final LongSupplier seeds;
    private final Executor background;
    private final FilePicker picker;
    private final Preferences preferences;
    private final DropZone drops;
    private final FlightSchool school;
    private final DogfightFlow dogfightFlow;
    private final PracticeFlow practiceFlow;
    private final CampaignFlow campaignFlow;
    private final WorkshopFlow workshopFlow;
    private final Set<List<StackTraceElement>> faultsReported = new HashSet<>();
    private @Nullable Table playing;

    /** Puts an empty window on a stage. The caller chooses its first screen, and shows the stage. */
    public GameWindow(
            Stage stage,
            UserFolder user,
            LongSupplier seeds,
            Executor background,
            FilePicker picker,
            Consumer<Sound> speaker) {
        this.frame = new Frame(stage);
        this.preferences = new Preferences(user, speaker, frame.toast()::show);
        preferences.settings().subscribe(now -> frame.enlarge(now.textSize().scale()));
        WindowPlacement.keep(stage, preferences);
        this.drops = new DropZone(this, frame, user, this::opening);
        drops.watch(stage.getScene());
        this.user = user;
        this.autosaves = new Autosaves(user);
        this.seeds = seeds;
        this.background = background;
        this.picker = picker;
        this.school = new FlightSchool(
                this, user, (table, battleContext) -> show(new BattleScreen(this, table, battleContext), table));
        this.dogfightFlow = new DogfightFlow(this, user, seeds);
        this.campaignFlow = new CampaignFlow(this, user, seeds, picker, frame.toast()::show);
        this.practiceFlow = new PracticeFlow(this, user, seeds);
        this.workshopFlow = new WorkshopFlow(this, stage, user, picker, seeds);
    }

    /** The game on the screen, in battle or finished. */
    public Optional<Table> table() {
        return Optional.ofNullable(playing);
    }

    @Override
    public void showHome() {
        show(new HomeScreen(this, library(), autosaves), null);
    }

    @Override
    public void showBriefing(Setup setup, Lineup lineup) {
        show(new BriefingScreen(this, setup, lineup, library()), null);
    }

    @Override
    public void begin(Setup setup, List<Seat> seats) {
        play(Table.start(setup, seats, seeds.getAsLong()), autosaves.newId());
    }

    @Override
    public void resume(Autosave autosave) {
        play(new Table(autosave.game()), autosave.id());
    }

    @Override
    public void showDogfight() {
        dogfightFlow.setUp();
    }

    @Override
    public void testFly(AircraftType type) {
        dogfightFlow.testFly(type);
    }

    @Override
    public void showCampaign() {
        campaignFlow.open();
    }

    @Override
    public String campaignNews() {
        return campaignFlow.news();
    }

    @Override
    public void practise() {
        practiceFlow.takeOff();
    }

    @Override
    public void show(Screen screen) {
        show(screen, null);
    }

    @Override
    public void play(SavedGame game) {
        play(new Table(game), autosaves.newId());
    }

    private void play(Table table, String autosave) {
        if (table.battle().isOver()) {
            showResult(table);
            return;
        }
        table.watch(new Autosaver(
                autosaves,
                autosave,
                failure ->
                        frame.toast().show("The game goes on, but is not being autosaved. " + failure.getMessage())));
        BattleContext battleContext =
                kindOf(table).map(kind -> kind.battleContext(table)).orElse(this::showResult);
        show(new BattleScreen(this, table, battleContext), table);
    }

    @Override
    public void showResult(Table table) {
        show(kindOf(table).map(kind -> kind.result(table)).orElseGet(() -> new ResultScreen(this, table)), table);
    }

    private Optional<GameKind> kindOf(Table table) {
        return Stream.<GameKind>of(workshopFlow, dogfightFlow, practiceFlow)
                .filter(kind -> kind.includes(table.saved()))
                .findFirst();
    }

    @Override
    public Preferences preferences() {
        return preferences;
    }

    @Override
    public void showSettings() {
        showDialog(SettingsCard.of(preferences, this::closeDialog));
    }

    @Override
    public FlightSchool school() {
        return school;
    }

    @Override
    public WorkshopFlow workshopFlow() {
        return workshopFlow;
    }

    @Override
    public void showEditor() {
        show(new EditorScreen(this, user, picker), null);
    }

    @Override
    public void showDebrief(SavedGame game) {
        frame.cover(new DebriefScreen(this, game, frame::uncover));
    }

    @Override
    public void showManual() {
        frame.showManual();
    }

    @Override
    public void save(Table table) {
        String name = table.battle().scenario().id() + "-turn-" + table.battle().turn() + ".json";
        picker.toSave("Save game", user.saves().resolve(name))
                .flatMap(file -> attempt("The game was not saved", () -> {
                    SaveFile.write(file, table.saved());
                    return file;
                }))
                .ifPresent(file -> frame.toast().show("Saved as " + file.getFileName()));
    }

    @Override
    public void load() {
        picker.toOpen("Load game", user.saves())
                .flatMap(file -> attempt("That game cannot be loaded", () -> opening(file)))
                .ifPresent(Runnable::run);
    }

    /** Reads a saved game or campaign, and gives the way into it. */
    public static Consumer<GameWindow> opener(Path file) {
        if (CampaignSaveFile.isSave(file)) {
            Campaign campaign = CampaignSaveFile.read(file);
            return window -> window.campaignFlow.play(campaign);
        }
        SavedGame game = SaveFile.read(file);
        return window -> window.play(game);
    }

    private Runnable opening(Path file) {
        Consumer<GameWindow> opener = opener(file);
        return () -> opener.accept(this);
    }

    @Override
    public Optional<Path> pickRulesFile() {
        return picker.toOpen("House rules", user.rules());
    }

    @Override
    public <T> Optional<T> attempt(String failure, Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (FileException problem) {
            showDialog(Dialogs.message(failure, requireNonNull(problem.getMessage()), this::closeDialog));
            return Optional.empty();
        }
    }

    @Override
    public void showDialog(Region dialog) {
        frame.dialog().open(dialog);
    }

    @Override
    public void closeDialog() {
        frame.dialog().close();
    }

    @Override
    public Executor background() {
        return background;
    }

    /** Does what dropping a file on the window does. */
    void receive(Path file) {
        drops.receive(file);
    }

    /** Saves the game and a report after a fault in the program, and says where. A fault that recurs is told once. */
    void recoverFrom(Throwable fault) {
        if (faultsReported.add(List.of(fault.getStackTrace()))) {
            String outcome = FaultReport.write(user, fault, table().map(Table::saved));
            showDialog(Dialogs.card(
                    "Something went wrong",
                    Parts.paragraph("Tailskid met a fault of its own.\n\n" + outcome),
                    Parts.button("Home", this::showHome),
                    Parts.button("Carry on", this::closeDialog, "primary")));
        }
    }

    private void show(Screen screen, @Nullable Table table) {
        frame.show(screen);
        playing = table;
    }

    /** Read afresh each time, so that files edited while the window is open are picked up. */
    private Library library() {
        return Library.at(user.home());
    }
}
