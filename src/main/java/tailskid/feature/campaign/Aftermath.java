package tailskid.feature.campaign;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.rules.ExitRules;
import tailskid.engine.rules.Sky;

/** Turns a finished fight into sortie records. */
public final class Aftermath {
    private final ScheduledMission scheduled;
    private final Repairs repairs;
    private final List<Aircrew> crews;
    private final @Nullable Side conceder;
    private final Battle battle;

    Aftermath(Campaign campaign, GameRecord fight) {
        conceder = conceder(fight);
        scheduled = campaign.inHand().orElseThrow().job();
        repairs = campaign.terms().repairs();
        crews = Arrays.stream(Side.values())
                .flatMap(side -> campaign.ready(side).stream())
                .toList();
        battle = landed(fight);
    }

    /** A finished fight as the books have it, with nobody left in the air. */
    public static Battle landed(GameRecord fight) {
        Battle ended = fight.game().battle();
        Side conceder = conceder(fight);
        Sky sky = ended.sky();
        for (Aircraft aircraft : ended.sky().flying()) {
            sky = sky.with(broughtHome(aircraft, ended.sky(), conceder));
        }
        return ended.with(sky);
    }

    private static @Nullable Side conceder(GameRecord fight) {
        return fight.entries().stream()
                .map(GameRecord.Entry::order)
                .flatMap(order ->
                        order instanceof Order.Concede concession ? Stream.of(concession.side()) : Stream.empty())
                .findFirst()
                .orElse(null);
    }

    FlownMission flown() {
        return new FlownMission(
                scheduled,
                conceder == Side.GERMAN || new InterceptionAims(scheduled).isCompleted(battle),
                battle.roster().stream().map(this::entry).toList());
    }

    /** Whoever is in the air when a fight ends flies home, but a glider, or a side that concedes, lands where it is. */
    private static Aircraft broughtHome(Aircraft aircraft, Sky sky, @Nullable Side conceder) {
        if (!sky.isGliding(aircraft) && aircraft.side() != conceder) {
            return aircraft.with(Status.LEFT_FOR_HOME);
        }
        return aircraft.with(ExitRules.byLanding(aircraft, sky))
                .with(ExitRules.isInEnemyHands(aircraft, sky) ? aircraft.crew().takenPrisoner() : aircraft.crew());
    }

    private SortieRecord entry(Aircraft aircraft) {
        Aircrew crew = crewOf(aircraft);
        Crew aboard = aircraft.crew();
        List<SortieRecord.Man> men = new ArrayList<>();
        men.add(new SortieRecord.Man(crew.id(), Fate.of(aboard.pilot(), aboard.captured())));
        if (crew.observer() != null) {
            men.add(new SortieRecord.Man(
                    crew.observer().id(), Fate.of(requireNonNull(aboard.observer()), aboard.captured())));
        }
        return new SortieRecord(
                aircraft.side(),
                crew.machine().id(),
                men,
                aircraft.status(),
                aircraft.damage().hits(),
                aircraft.status().isDowned() ? 0 : repairs.days(aircraft),
                battle.victories(aircraft).stream()
                        .map(victim -> crewOf(victim).machine().id())
                        .toList());
    }

    private Aircrew crewOf(Aircraft aircraft) {
        return crews.stream()
                .filter(crew -> crew.id().equals(aircraft.id()))
                .findFirst()
                .orElseThrow();
    }
}
