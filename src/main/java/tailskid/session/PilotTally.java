package tailskid.session;

import java.util.List;
import tailskid.common.Words;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.MissionProgress;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.game.Seat;
import tailskid.engine.log.Transition;

/**
 * What one pilot did in a game, and what became of him.
 *
 * @param victories the callsigns of the aircraft that he downed
 * @param work his part in each mission, in words
 */
public record PilotTally(
        Seat seat,
        Aircraft aircraft,
        List<String> victories,
        int balloons,
        int shots,
        int hitsGiven,
        List<String> work) {

    /** A tally for each aircraft in the game. */
    public static List<PilotTally> of(Table table) {
        Battle battle = table.battle();
        List<PublicEvent> events =
                table.history().stream().map(Transition::event).toList();
        return battle.roster().stream()
                .map(aircraft -> of(table.seating().seatOf(aircraft.id()), aircraft, battle, events))
                .toList();
    }

    private static PilotTally of(Seat seat, Aircraft aircraft, Battle battle, List<PublicEvent> events) {
        String id = aircraft.id();
        int balloons = 0;
        int shots = 0;
        int hits = 0;
        for (PublicEvent event : events) {
            if (event instanceof CombatEvent.ShotRolled rolled
                    && rolled.shot().shooter().equals(id)) {
                shots++;
                hits += rolled.hits();
            } else if (event instanceof CombatEvent.BalloonDestroyed destroyed
                    && destroyed.by().equals(id)) {
                balloons++;
            }
        }
        List<String> victories =
                battle.victories(aircraft).stream().map(Aircraft::callsign).toList();
        List<String> work = battle.tasks().stream()
                .filter(progress -> progress.mission().aircraft().contains(id))
                .map(progress -> work(progress, id, battle))
                .toList();
        return new PilotTally(seat, aircraft, victories, balloons, shots, hits, work);
    }

    private static String work(MissionProgress progress, String id, Battle battle) {
        int count = progress.progress(id::equals);
        String done = switch (progress.mission().kind()) {
            case PHOTO -> Words.count(count, "hex") + " photographed";
            case STRAFING -> Words.count(count, "hex") + " strafed";
            case BOMBING -> Words.count(count, "bomb hit");
            case SPOTTING -> Words.count(count, "spotting move");
        };
        return count > 0 && !progress.mayCount(id, battle) ? done + ", not brought home" : done;
    }

    public int hitsTaken() {
        return aircraft.damage().hits();
    }

    /** How the sortie ended. */
    public String fate() {
        return switch (aircraft.status()) {
            case FLYING -> "Still flying";
            case WAITING -> "Never arrived";
            default -> aircraft.status().label();
        };
    }
}
