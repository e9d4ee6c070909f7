package tailskid.feature.campaign;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.SavedGame;

/**
 * The full state of a campaign, secrets included, which is what its save holds.
 *
 * @param theatre the setup; the name is a stored key
 * @param muster the roster as it stood this morning, until the evening report is made; the name is a stored key
 */
public record Campaign(
        CampaignSetup theatre, long seed, Staffing staffing, Roster muster, List<DayReport> reports, Today today) {
    public Campaign {
        reports = List.copyOf(reports);
    }

    public static Campaign start(CampaignSetup theatre, Staffing staffing, long seed) {
        return new Campaign(theatre, seed, staffing, Roster.opening(theatre), List.of(), Today.dawn(1));
    }

    /** The campaign at its next decision, or why the order is refused. */
    public Ruling<Campaign> apply(CampaignOrder order) {
        return new CampaignReferee(this).carryOut(order);
    }

    public Phase phase() {
        return today.phase();
    }

    /** The fight under way. */
    public Optional<SavedGame> fight() {
        return phase() == Phase.FIGHT
                ? Optional.of(today.fights().get(today.fights().size() - 1))
                : Optional.empty();
    }

    public Bulletin bulletin() {
        CampaignDefinition definition = theatre.charter();
        List<Bulletin.Contact> contacts = today.flown().stream()
                .map(mission -> new Bulletin.Contact(mission.sighting(), mission.wasIntercepted() ? mission : null))
                .toList();
        return new Bulletin(
                definition.name(),
                definition.days().stream().map(CampaignDefinition.Day::date).toList(),
                today.day(),
                definition.day(today.day()).note(),
                phase(),
                definition.terms(),
                definition.squadrons(),
                staffing,
                muster,
                contacts,
                reports,
                phase() == Phase.OVER ? new CampaignVerdict(this).result().orElseThrow() : null);
    }

    public AlliedView alliedView() {
        return new AlliedView(bulletin(), ready(Side.ALLIED), schedule());
    }

    GermanView germanView() {
        Sighting sighting =
                phase() == Phase.INTERCEPTION ? inHand().orElseThrow().sighting() : null;
        return new GermanView(bulletin(), ready(Side.GERMAN), today.flights(), sighting);
    }

    /** A seed for a side's own choices today, which reveals nothing about the dice. */
    long seedFor(Side side) {
        return dice().staff(side);
    }

    List<ScheduledMission> schedule() {
        return theatre.charter().day(today.day()).missions();
    }

    Terms terms() {
        return theatre.charter().terms();
    }

    List<Aircrew> ready(Side side) {
        return Crewing.ready(theatre, muster, side, today.day());
    }

    /** The crews that some of a side's pilots lead today. */
    List<Aircrew> crews(Side side, List<String> pilots) {
        return ready(side).stream().filter(crew -> pilots.contains(crew.id())).toList();
    }

    /** The mission that is in the air, or next to go. */
    Optional<PlannedMission> inHand() {
        return dice().runningOrder(today.sheet()).stream()
                .skip(today.flown().size())
                .findFirst();
    }

    CampaignDice dice() {
        return new CampaignDice(seed, today.day());
    }

    Campaign with(Today newToday) {
        return new Campaign(theatre, seed, staffing, muster, reports, newToday);
    }

    Campaign with(Roster newRoster) {
        return new Campaign(theatre, seed, staffing, newRoster, reports, today);
    }

    Campaign plus(DayReport report) {
        return new Campaign(
                theatre,
                seed,
                staffing,
                muster,
                Stream.concat(reports.stream(), Stream.of(report)).toList(),
                today);
    }
}
