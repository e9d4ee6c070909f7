package tailskid.ui.shell;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import tailskid.engine.aircraft.Aircraft;

/** What a battle is part of: a game on its own, a campaign or a lesson. */
@FunctionalInterface
public interface BattleContext {

    /** Shows what follows a finished battle. */
    void conclude();

    /** A line to go under an aircraft's status pad, such as what its damage will cost. */
    default Optional<String> remark(Aircraft aircraft) {
        return Optional.empty();
    }

    /** Something to keep over the map for the whole battle, such as an instructor's card. */
    default Optional<Region> companion() {
        return Optional.empty();
    }

    /** What "Save as" does, if not save this battle alone. A campaign saves itself, with the battle inside. */
    default Optional<Runnable> ownSave() {
        return Optional.empty();
    }

    /** What conceding brings about, beyond losing this battle. */
    default String priceOfConceding() {
        return "";
    }

    /** What the menu offers besides the home screen. It is asked for each time that the menu opens. */
    default List<WayOut> waysOut() {
        return List.of();
    }

    /** False for an exercise, which nobody wins or concedes, which has no time limit to watch, and is not autosaved. */
    default boolean isContest() {
        return true;
    }

    /** A battle that ends in its result screen, and can be left earlier for the place where it was set up. */
    static BattleContext leadingBack(Runnable conclude, WayOut back) {
        return new BattleContext() {
            @Override
            public void conclude() {
                conclude.run();
            }

            @Override
            public List<WayOut> waysOut() {
                return List.of(back);
            }
        };
    }

    /** A stop in the game, with the one action that continues from it. */
    record Halt(String headline, String button, Runnable action) {}

    /** Called whenever the screen has caught up with the game. Returning a halt stops the game there. */
    default Optional<Halt> review() {
        return Optional.empty();
    }
}
