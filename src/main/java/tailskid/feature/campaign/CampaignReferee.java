package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tailskid.common.Ruling;
import tailskid.common.UnhandledCase;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.SavedGame;

/** The campaign's referee: checks an order, carries it out, and runs the day on to its next decision. */
final class CampaignReferee {
    private final Campaign campaign;
    private final Today today;

    CampaignReferee(Campaign campaign) {
        this.campaign = campaign;
        this.today = campaign.today();
    }

    Ruling<Campaign> carryOut(CampaignOrder order) {
        if (order instanceof CampaignOrder.PlanMissions plan) {
            return during(Phase.ALLIED_PLAN, () -> planMissions(plan.sheet()));
        }
        if (order instanceof CampaignOrder.PlanFlights plan) {
            return during(Phase.GERMAN_PLAN, () -> planFlights(plan.flights()));
        }
        if (order instanceof CampaignOrder.Intercept intercept) {
            return during(Phase.INTERCEPTION, () -> intercept(intercept.flight()));
        }
        if (order instanceof CampaignOrder.LetPass) {
            return during(Phase.INTERCEPTION, () -> Ruling.allow(carryOn(passed(campaign))));
        }
        if (order instanceof CampaignOrder.RecordFight fight) {
            return during(Phase.FIGHT, () -> record(fight.game()));
        }
        if (order instanceof CampaignOrder.Enrol enrol) {
            return enrol(enrol);
        }
        if (order instanceof CampaignOrder.NextDay) {
            return during(Phase.EVENING, () -> Ruling.allow(nextDay()));
        }
        throw new UnhandledCase(order);
    }

    private Ruling<Campaign> during(Phase phase, Supplier<Ruling<Campaign>> step) {
        return today.phase() == phase ? step.get() : Ruling.refuse(today.phase().refusal());
    }

    private Ruling<Campaign> planMissions(List<PlannedMission> sheet) {
        return unless(
                PlanCheck.refusal(campaign.alliedView(), sheet),
                () -> campaign.with(today.withSheet(sheet).in(Phase.GERMAN_PLAN)));
    }

    private Ruling<Campaign> planFlights(List<List<String>> flights) {
        return unless(
                PlanCheck.refusal(campaign.germanView(), flights),
                () -> carryOn(campaign.with(today.withFlights(flights))));
    }

    private Ruling<Campaign> intercept(int flight) {
        if (flight < 0 || flight >= today.flights().size()) {
            return Ruling.refuse("there is no such flight on the ground");
        }
        List<List<String>> left = new ArrayList<>(today.flights());
        List<String> pilots = left.remove(flight);
        SavedGame fight = new Interception(campaign, campaign.inHand().orElseThrow(), pilots).begin();
        return new CampaignReferee(
                        campaign.with(today.withFlights(left).recording(fight).in(Phase.FIGHT)))
                .record(fight);
    }

    private Ruling<Campaign> record(SavedGame fight) {
        GameRecord begun = campaign.fight().orElseThrow().record();
        if (!fight.record().beganLike(begun)) {
            return Ruling.refuse("that is not the fight under way");
        }
        Today recorded = today.recording(fight);
        return Ruling.allow(
                fight.record().game().battle().isOver()
                        ? carryOn(campaign.with(recorded.plus(new Aftermath(campaign, fight.record()).flown())))
                        : campaign.with(recorded));
    }

    private Campaign nextDay() {
        return campaign.with(
                new CampaignVerdict(campaign).result().isPresent()
                        ? today.in(Phase.OVER)
                        : Today.dawn(today.day() + 1));
    }

    private Ruling<Campaign> enrol(CampaignOrder.Enrol order) {
        if (campaign.muster().findAirman(order.airman()).isEmpty()) {
            return Ruling.refuse("there is no airman \"" + order.airman() + "\"");
        }
        String player = order.player() == null || order.player().isBlank()
                ? null
                : order.player().strip();
        return unless(
                NameCheck.refusal(order.name())
                        .or(() -> Optional.ofNullable(player).flatMap(NameCheck::refusal)),
                () -> campaign.with(campaign.muster()
                        .withAirman(order.airman(), it -> it.named(order.name().strip(), player))));
    }

    /** Missions that the Germans have no flight left for go through without a question. */
    private static Campaign carryOn(Campaign from) {
        Campaign now = from;
        while (now.inHand().isPresent() && now.today().flights().isEmpty()) {
            now = passed(now);
        }
        return now.inHand().isPresent() ? now.with(now.today().in(Phase.INTERCEPTION)) : new Evening(now).close();
    }

    private static Campaign passed(Campaign before) {
        PlannedMission mission = before.inHand().orElseThrow();
        List<SortieRecord> sorties = before.crews(Side.ALLIED, mission.flight()).stream()
                .map(SortieRecord::unopposed)
                .toList();
        return before.with(before.today().plus(new FlownMission(mission.job(), true, sorties)));
    }

    private static Ruling<Campaign> unless(Optional<String> refusal, Supplier<Campaign> next) {
        return refusal.isPresent() ? Ruling.refuse(refusal.get()) : Ruling.allow(next.get());
    }
}
