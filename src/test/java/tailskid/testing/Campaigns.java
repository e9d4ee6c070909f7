package tailskid.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Critical;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.Event;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.FlowEvent;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Result;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Skill;
import tailskid.engine.rules.Roll;
import tailskid.engine.scenario.Winner;
import tailskid.feature.campaign.Airman;
import tailskid.feature.campaign.AlliedStaff;
import tailskid.feature.campaign.Campaign;
import tailskid.feature.campaign.CampaignAutopilot;
import tailskid.feature.campaign.CampaignFile;
import tailskid.feature.campaign.CampaignOrder;
import tailskid.feature.campaign.CampaignSetup;
import tailskid.feature.campaign.Phase;
import tailskid.feature.campaign.PlannedMission;
import tailskid.feature.campaign.ScheduledMission;
import tailskid.feature.campaign.Staffing;
import tailskid.store.library.Library;

/** Campaigns for tests, whose fights end as the test says and take no time. */
public final class Campaigns {
    public static final CampaignSetup APRIL =
            Library.stock().section(CampaignFile.KIND).find("bloody-april");
    public static final Staffing COMPUTERS = new Staffing(List.of(), Skill.NOVICE, Skill.NOVICE);

    private Campaigns() {}

    public static Campaign april(long seed) {
        return Campaign.start(APRIL, COMPUTERS, seed);
    }

    public static Campaign after(Campaign from, CampaignOrder... orders) {
        Campaign campaign = from;
        for (CampaignOrder order : orders) {
            campaign = campaign.apply(order).orThrow();
        }
        return campaign;
    }

    /** Lets the computer decide, and ends each fight with nobody hurt, until the campaign is in a phase. */
    public static Campaign until(Phase phase, Campaign from) {
        Campaign campaign = from;
        while (campaign.phase() != phase) {
            campaign = after(
                    campaign,
                    campaign.phase() == Phase.FIGHT
                            ? ending(campaign, List.of())
                            : CampaignAutopilot.USUAL.next(campaign));
        }
        return campaign;
    }

    /** Ends the fight under way with some events. Its record is of no revision of the rules, so they are trusted. */
    public static CampaignOrder ending(Campaign campaign, List<Event> events) {
        SavedGame fight = campaign.fight().orElseThrow();
        GameRecord begun = fight.record();
        List<Event> all = new ArrayList<>(begun.events());
        all.addAll(events);
        all.add(new FlowEvent.GameEnded(Result.judged(Winner.DRAW, "The test says so.")));
        return new CampaignOrder.RecordFight(
                new SavedGame(new GameRecord(begun.setup(), begun.seed(), 0, all, List.of()), fight.seats()));
    }

    public static Event hits(String aircraft, int hits) {
        return new CombatEvent.CriticalRolled(aircraft, Roll.of(3, 3), Critical.OBSERVER_KILLED, true, hits);
    }

    public static Event critical(String aircraft, Critical critical) {
        return new CombatEvent.CriticalRolled(aircraft, Roll.of(3, 4), critical, false, 0);
    }

    public static Event ends(Aircraft aircraft, Status status, Health crew) {
        return new FlightEvent.SortieEnded(
                aircraft.id(), status, aircraft.crew().allSuffer(crew));
    }

    /** Every step of a campaign in which all decide by chance, and the fights are bloody. */
    public static List<Campaign> byChance(long seed) {
        Random random = new Random(seed);
        List<Campaign> steps = new ArrayList<>(List.of(april(seed)));
        for (Campaign now = steps.get(0); now.phase() != Phase.OVER; steps.add(now)) {
            // Half of the plans are wild, and most of those are refused.
            Campaign before = now;
            now = before.apply(wildOrder(before, random))
                    .allowed()
                    .orElseGet(() -> after(before, CampaignAutopilot.USUAL.next(before)));
        }
        return steps;
    }

    private static CampaignOrder wildOrder(Campaign campaign, Random random) {
        return switch (campaign.phase()) {
            case ALLIED_PLAN -> new CampaignOrder.PlanMissions(wildSheet(campaign, random));
            case GERMAN_PLAN ->
                new CampaignOrder.PlanFlights(Stream.generate(() -> wildFlight(campaign, "jasta-11", random))
                        .limit(random.nextInt(4))
                        .toList());
            case INTERCEPTION ->
                random.nextInt(4) == 0 ? new CampaignOrder.LetPass() : new CampaignOrder.Intercept(random.nextInt(3));
            case FIGHT ->
                ending(
                        campaign,
                        wildEvents(
                                campaign.fight().orElseThrow().record().game().battle(), random));
            case EVENING, OVER -> new CampaignOrder.NextDay();
        };
    }

    private static List<PlannedMission> wildSheet(Campaign campaign, Random random) {
        List<PlannedMission> sheet = new ArrayList<>(AlliedStaff.plan(campaign.alliedView(), random.nextLong()));
        int line = random.nextInt(sheet.size());
        ScheduledMission job = sheet.get(line).job();
        sheet.set(
                line,
                switch (random.nextInt(3)) {
                    case 0 -> PlannedMission.scratch(job);
                    case 1 ->
                        PlannedMission.blank(ScheduledMission.RAID).with(wildFlight(campaign, "60-squadron", random));
                    default -> PlannedMission.blank(job).with(wildFlight(campaign, "25-squadron", random));
                });
        return sheet;
    }

    /** Drawn from everyone on the books, fit or not, and perhaps the same man twice. */
    private static List<String> wildFlight(Campaign campaign, String squadron, Random random) {
        List<Airman> pilots = campaign.muster().pilots(squadron);
        return Stream.generate(() -> any(pilots, random).id())
                .limit(1 + random.nextInt(2))
                .toList();
    }

    private static List<Event> wildEvents(Battle battle, Random random) {
        List<Event> events = new ArrayList<>();
        for (Aircraft aircraft : battle.roster()) {
            events.add(hits(aircraft.id(), random.nextInt(9)));
            events.add(new CombatEvent.Claimed(
                    aircraft.id(),
                    any(battle.sky().of(aircraft.side().enemy()), random).id()));
            switch (random.nextInt(12)) {
                case 0 ->
                    events.add(critical(
                            aircraft.id(), any(List.of(Critical.ENGINE_STOPPED, Critical.PILOT_WOUNDED), random)));
                case 1 -> events.add(ends(aircraft, Status.LANDED_AT_HOME, Health.UNHURT));
                case 2, 3 -> events.add(ends(aircraft, Status.SHOT_DOWN, any(List.of(Health.values()), random)));
                default -> {}
            }
        }
        return events;
    }

    private static <T> T any(List<T> things, Random random) {
        return things.get(random.nextInt(things.size()));
    }
}
