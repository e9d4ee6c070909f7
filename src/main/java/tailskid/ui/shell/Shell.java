package tailskid.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.scene.layout.Region;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.feature.school.ui.FlightSchool;
import tailskid.feature.workshop.ui.WorkshopFlow;
import tailskid.session.Lineup;
import tailskid.session.Table;
import tailskid.store.save.Autosave;

/** What a screen may ask of the window. */
public interface Shell {

    void showHome();

    /** The briefing for a game, with these people in their seats. */
    void showBriefing(Setup setup, Lineup lineup);

    /** Starts a game, with fresh dice. */
    void begin(Setup setup, List<Seat> seats);

    /** Goes on with any game, even one that has had no order yet, or shows its result if it is over. */
    void play(SavedGame game);

    /** Fills the window with a screen that has no game on it. */
    void show(Screen screen);

    /** The screen that sets up a quick dogfight. */
    void showDogfight();

    /** Starts a dogfight at once, with one person in this aircraft against the computer. */
    void testFly(AircraftType type);

    /** Starts a practice sortie against a balloon. */
    void practise();

    /** The screen on which a campaign is begun or taken up again. */
    void showCampaign();

    /** How far the newest unfinished campaign has got, or else what there is to play. */
    String campaignNews();

    /** Goes on with an unfinished game. */
    void resume(Autosave autosave);

    /** The result screen of a finished game. */
    void showResult(Table table);

    void showEditor();

    WorkshopFlow workshopFlow();

    FlightSchool school();

    Preferences preferences();

    /** Opens the settings over the screen. */
    void showSettings();

    /** Replays a game with its figures, and then comes back to the present screen as it was. */
    void showDebrief(SavedGame game);

    /** Opens the manual over the screen. */
    void showManual();

    /** Asks for a file, and saves the game in it. */
    void save(Table table);

    /** Asks for a saved game, and plays it. */
    void load();

    /** Asks for a file of house rules. */
    Optional<Path> pickRulesFile();

    /** Works with files. If one is at fault, a dialog under this title says why and the answer is empty. */
    <T> Optional<T> attempt(String failure, Supplier<T> work);

    /** Shows a dialog over the screen, in place of any other. Escape closes it. */
    void showDialog(Region dialog);

    void closeDialog();

    /** Runs work off the UI thread. */
    Executor background();
}
