package tailskid.feature.campaign;

import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.Playout;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.SavedGame;

/** Lets the computer take any step of a campaign. Its commanders get only their sides' views. */
public record CampaignAutopilot(Doctrine doctrine) {
    public static final CampaignAutopilot USUAL = new CampaignAutopilot(Doctrine.CHOOSE);

    /** The computer's order for the current decision. A fight is played in full, so this may be slow. */
    public CampaignOrder next(Campaign campaign) {
        return switch (campaign.phase()) {
            case ALLIED_PLAN ->
                new CampaignOrder.PlanMissions(AlliedStaff.plan(campaign.alliedView(), campaign.seedFor(Side.ALLIED)));
            case GERMAN_PLAN -> new CampaignOrder.PlanFlights(doctrine.flights(campaign.germanView()));
            case INTERCEPTION -> doctrine.answer(campaign.germanView());
            case FIGHT ->
                new CampaignOrder.RecordFight(
                        playOut(campaign.fight().orElseThrow().record(), campaign.staffing()));
            case EVENING, OVER -> new CampaignOrder.NextDay();
        };
    }

    /** Plays a campaign to its end. The same seed gives the same campaign. */
    Campaign finish(Campaign from) {
        Campaign campaign = from;
        while (campaign.phase() != Phase.OVER) {
            campaign = campaign.apply(next(campaign)).orThrow();
        }
        return campaign;
    }

    private static SavedGame playOut(GameRecord soFar, Staffing staffing) {
        return new Playout(soFar.setup(), staffing.allied(), staffing.german(), soFar.seed())
                .playOn(soFar)
                .save()
                .from(Interception.ORIGIN);
    }
}
