package tailskid.feature.campaign;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.engine.game.SavedGame;

/** An order in a campaign. */
public sealed interface Directive {
    /** The Allied plan: a line for each scheduled mission, in the schedule's order, and then the patrols. */
    record PlanMissions(List<Operation> sheet) implements Directive {}

    /** The German plan: the pilots' ids in each flight. */
    record PlanFlights(List<List<String>> flights) implements Directive {}

    /** Commits one of the flights still on the ground, by its place among them. */
    record Intercept(int flight) implements Directive {}

    record LetPass() implements Directive {}

    /** The fight as it now stands. Once it is over, the day goes on. */
    record RecordFight(SavedGame game) implements Directive {}

    record NextDay() implements Directive {}

    /** Names an airman, and gives him to a player or back to his commander. Allowed at any time. */
    record Enrol(String airman, String name, @Nullable String player) implements Directive {}
}
