package tailskid.feature.campaign;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.SavedGame;
import tailskid.session.Table;

/** A campaign in progress, with the people around it. Screens reach the campaign only through this, and only by views. */
public final class Headquarters {
    private final Consumer<Campaign> keeper;
    private Campaign campaign;
    /** The side that has said that nobody else is looking. */
    private @Nullable Side alone;

    /** @param keeper given the campaign after every step */
    public Headquarters(Campaign campaign, Consumer<Campaign> keeper) {
        this.keeper = keeper;
        this.campaign = afterComputerCommanders(campaign);
    }

    /** All that a save holds. */
    public Campaign saved() {
        return campaign;
    }

    public Bulletin bulletin() {
        return campaign.bulletin();
    }

    public Ruling<Bulletin> give(CampaignOrder order) {
        return campaign.apply(order).map(next -> {
            campaign = afterComputerCommanders(next);
            if (!campaign.phase().decider().equals(Optional.ofNullable(alone))) {
                alone = null;
            }
            keeper.accept(campaign);
            return bulletin();
        });
    }

    /** The side that is about to see its secrets, while its enemies may still be looking. */
    public Optional<Side> handOver() {
        return campaign.phase().decider().filter(side -> side != alone && hasPeople(side.enemy()));
    }

    public void nobodyElseIsLooking() {
        alone = campaign.phase().decider().orElse(null);
    }

    /** A fresh sheet for the side that is to plan. */
    public PlanningSheet sheet() {
        return campaign.phase() == Phase.ALLIED_PLAN
                ? new MissionSheet(campaign.alliedView(), campaign.seedFor(Side.ALLIED))
                : new FlightSheet(campaign.germanView());
    }

    public GermanView germanView() {
        return campaign.germanView();
    }

    /** The fight under way. Whatever is done at this table goes into the campaign. */
    public Table fight() {
        Table table = new Table(campaign.fight().orElseThrow());
        table.makeResultFinal();
        table.watch(changed -> give(new CampaignOrder.RecordFight(changed.saved())));
        return table;
    }

    /** The rest of the fight, flown by the computer on both sides. Getting it takes time, and is safe on any thread. */
    public Supplier<CampaignOrder> handedToComputer() {
        Campaign now = campaign;
        return () -> CampaignAutopilot.USUAL.next(now);
    }

    /** The record of one of today's missions, if it was fought over. */
    public Optional<SavedGame> recordOf(FlownMission mission) {
        int place = campaign.today().flown().stream()
                .filter(FlownMission::wasIntercepted)
                .toList()
                .indexOf(mission);
        return place < 0
                ? Optional.empty()
                : Optional.of(campaign.today().fights().get(place));
    }

    private boolean hasPeople(Side side) {
        Bulletin bulletin = bulletin();
        return bulletin.squadrons(side).stream()
                .flatMap(squadron -> bulletin.muster().pilots(squadron.id()).stream())
                .anyMatch(pilot -> bulletin.staffing().player(pilot).isPresent());
    }

    private static Campaign afterComputerCommanders(Campaign from) {
        Bulletin bulletin = from.bulletin();
        boolean computers = from.phase()
                .decider()
                .filter(side -> bulletin.commanders(side).isEmpty())
                .isPresent();
        return computers
                ? afterComputerCommanders(
                        from.apply(CampaignAutopilot.USUAL.next(from)).orThrow())
                : from;
    }
}
