package tailskid.feature.campaign;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.engine.game.SavedGame;

/** An order in a campaign. */
public sealed interface CampaignOrder {
    /** The Allied plan: a line for each scheduled mission, in the schedule's order, and then the patrols. */
    record PlanMissions(List<PlannedMission> sheet) implements CampaignOrder {}

    /** The German plan: the pilots' ids in each flight. */
    record PlanFlights(List<List<String>> flights) implements CampaignOrder {}

    /** Commits one of the flights still on the ground, by its place among them. */
    record Intercept(int flight) implements CampaignOrder {}

    record LetPass() implements CampaignOrder {}

    /** The fight as it now stands. Once it is over, the day goes on. */
    record RecordFight(SavedGame game) implements CampaignOrder {}

    record NextDay() implements CampaignOrder {}

    /** Renames an airman, and assigns him to a player or back to his commander. Allowed at any time. */
    record Enrol(String airman, String name, @Nullable String player) implements CampaignOrder {}
}
