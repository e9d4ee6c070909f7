package tailskid.feature.campaign;

import java.util.Optional;
import java.util.function.ToIntBiFunction;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Winner;

/** Judges a campaign after an evening report. */
record CampaignVerdict(Campaign campaign) {
    /** The result, if the campaign ends with this day. */
    Optional<CampaignResult> result() {
        CampaignDefinition definition = campaign.theatre().charter();
        int tomorrow = campaign.today().day() + 1;
        if (tomorrow > definition.days().size()) {
            return Optional.of(ahead(DayReport::points, "have more points")
                    .or(() -> ahead(
                            (report, side) -> -report.losses(side),
                            "are level on points, and have lost fewer aircraft"))
                    .orElse(new CampaignResult(Winner.DRAW, "The sides are level on points and on aircraft lost.")));
        }
        boolean grounded = Crewing.ready(campaign.theatre(), campaign.muster(), Side.GERMAN, tomorrow)
                .isEmpty();
        return grounded
                ? Optional.of(new CampaignResult(
                        Winner.ALLIED,
                        "The Germans cannot put up an aircraft on "
                                + definition.day(tomorrow).date() + "."))
                : Optional.empty();
    }

    private Optional<CampaignResult> ahead(ToIntBiFunction<DayReport, Side> measure, String how) {
        int lead = campaign.reports().stream()
                .mapToInt(report -> measure.applyAsInt(report, Side.ALLIED) - measure.applyAsInt(report, Side.GERMAN))
                .sum();
        Side leader = lead > 0 ? Side.ALLIED : Side.GERMAN;
        return lead == 0
                ? Optional.empty()
                : Optional.of(new CampaignResult(Winner.of(leader), "The " + leader.plural() + " " + how + "."));
    }
}
