package tailskid.session;

import java.util.List;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.game.Seat;
import tailskid.engine.game.TableSettings;
import tailskid.engine.log.Transition;

/**
 * The part of a game in which one seat flew an aircraft.
 *
 * @param history all that happened in that time, to any aircraft
 * @param relieved whether a person took the aircraft over at its end
 */
record Stint(Seat seat, String aircraft, List<Transition> history, boolean relieved) {

    /** An aircraft's stints in order: one, or two if it was taken over. */
    static List<Stint> of(Table table, String aircraft, List<Transition> history) {
        Seat holder = table.seating().seatOf(aircraft);
        TableSettings.Relief relief = table.customs().reliefOf(aircraft).orElse(null);
        if (relief == null) {
            return List.of(new Stint(holder, aircraft, history, false));
        }
        GameRecord earlier = table.saved().record().upTo(relief.orders());
        Seat computer = Seat.computer(relief.computer(), table.battle().scenario(), holder.side())
                .flying(List.of(aircraft));
        // A side that is taken over from the debrief comes with aircraft whose sorties are already over.
        if (!earlier.game().battle().aircraft(aircraft).status().isInPlay()) {
            return List.of(new Stint(computer, aircraft, history, false));
        }
        int split = Transition.of(earlier).size();
        return List.of(
                new Stint(computer, aircraft, history.subList(0, split), true),
                new Stint(holder, aircraft, history.subList(split, history.size()), false));
    }

    List<CombatEvent.ShotRolled> shots() {
        return events(CombatEvent.ShotRolled.class)
                .filter(rolled -> rolled.shot().shooter().equals(aircraft))
                .toList();
    }

    int balloons() {
        return (int) events(CombatEvent.BalloonDestroyed.class)
                .filter(destroyed -> destroyed.by().equals(aircraft))
                .count();
    }

    int hitsTaken() {
        return history.isEmpty()
                ? 0
                : hitsIn(history.get(history.size() - 1).after())
                        - hitsIn(history.get(0).before());
    }

    /** Whether it hit an enemy, and so laid claim to the victory. */
    boolean struck(Aircraft enemy) {
        return events(CombatEvent.Claimed.class).anyMatch(new CombatEvent.Claimed(enemy.id(), aircraft)::equals);
    }

    private int hitsIn(Battle battle) {
        return battle.aircraft(aircraft).damage().hits();
    }

    private <T extends PublicEvent> Stream<T> events(Class<T> kind) {
        return history.stream().map(Transition::event).filter(kind::isInstance).map(kind::cast);
    }
}
