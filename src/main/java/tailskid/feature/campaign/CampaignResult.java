package tailskid.feature.campaign;

import tailskid.engine.scenario.Winner;

/** Who won a campaign, and why. */
public record CampaignResult(Winner winner, String reason) {}
