package tailskid.session;

import java.util.List;
import tailskid.common.Words;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.MissionProgress;
import tailskid.engine.game.Seat;
import tailskid.engine.log.Transition;

/**
 * What one pilot did in a game, and what became of him.
 *
 * @param victories the callsigns of the aircraft that he downed
 * @param work his part in each mission, in words
 * @param relieved whether this is only the computer's part, before a person took the aircraft over
 */
public record PilotTally(
        Seat seat,
        Aircraft aircraft,
        List<String> victories,
        int balloons,
        int shots,
        int hitsGiven,
        int hitsTaken,
        List<String> work,
        boolean relieved) {

    /** A tally for each aircraft in the game, after one for the computer if it had fought in an aircraft that was taken over. */
    public static List<PilotTally> of(Table table) {
        Battle battle = table.battle();
        List<Transition> history = table.history();
        return battle.roster().stream()
                .map(aircraft -> Stint.of(table, aircraft.id(), history))
                .flatMap(stints -> stints.stream().map(stint -> of(stint, victories(stint, stints, battle), battle)))
                .filter(tally -> !tally.relieved || tally.shots > 0 || tally.hitsTaken > 0)
                .toList();
    }

    private static PilotTally of(Stint stint, List<String> victories, Battle battle) {
        String id = stint.aircraft();
        List<CombatEvent.ShotRolled> shots = stint.shots();
        List<String> work = battle.tasks().stream()
                .filter(progress ->
                        !stint.relieved() && progress.mission().aircraft().contains(id))
                .map(progress -> work(progress, id, battle))
                .toList();
        return new PilotTally(
                stint.seat(),
                battle.aircraft(id),
                victories,
                stint.balloons(),
                shots.size(),
                shots.stream().mapToInt(CombatEvent.ShotRolled::hits).sum(),
                stint.hitsTaken(),
                work,
                stint.relieved());
    }

    /** As between aircraft, a victory goes to whoever hit the victim last, however much later it fell. */
    private static List<String> victories(Stint stint, List<Stint> stints, Battle battle) {
        Stint last = stints.get(stints.size() - 1);
        return battle.victories(battle.aircraft(stint.aircraft())).stream()
                .filter(victim -> stints.size() == 1 || last.struck(victim) != stint.relieved())
                .map(Aircraft::callsign)
                .toList();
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

    /** With the aircraft as another battle has it. */
    public PilotTally withFateIn(Battle fates) {
        return new PilotTally(
                seat, fates.aircraft(aircraft.id()), victories, balloons, shots, hitsGiven, hitsTaken, work, relieved);
    }

    /** How the sortie ended. */
    public String fate() {
        if (relieved) {
            return "Handed over";
        }
        return switch (aircraft.status()) {
            case FLYING -> "Still flying";
            case WAITING -> "Never arrived";
            default -> aircraft.status().label();
        };
    }
}
