package tailskid.engine.game;

import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.GunState;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.Roll;
import tailskid.engine.scenario.Mission;

/** Records the photographs, bombs, strafing and spotting of a move just flown. */
final class MissionWork {

    private final OrderTransaction transaction;
    private final String id;

    MissionWork(OrderTransaction transaction, String id) {
        this.transaction = transaction;
        this.id = id;
    }

    void doOn(Course course, boolean withhold) {
        Aircraft aircraft = transaction.aircraft(id);
        for (Assignment assignment : transaction.view(aircraft.side()).assignments(aircraft)) {
            List<Hex> hexes = assignment.workOn(course);
            // Holding fire stops bombing and strafing, but not photographs or spotting.
            if (!hexes.isEmpty() && (!withhold || assignment.kind().mustBeBroughtHome())) {
                reveal(assignment);
                work(assignment, hexes, course.speedAndHeight().altitude());
            }
        }
    }

    private void reveal(Assignment assignment) {
        Mission mission = assignment.task().mission();
        if (mission.hasSecretTarget() && assignment.task().revealed() == null) {
            transaction.record(new MissionEvent.TargetRevealed(
                    mission.id(), mission.targets().indexOf(assignment.target())));
        }
    }

    private void work(Assignment assignment, List<Hex> hexes, int altitude) {
        String mission = assignment.task().mission().id();
        switch (assignment.kind()) {
            case PHOTO, SPOTTING -> transaction.record(new MissionEvent.WorkDone(mission, id, hexes, null));
            case STRAFING -> strafe(mission, hexes);
            case BOMBING -> {
                Roll roll = transaction.roll(2);
                int needed = assignment.bombingScore(altitude);
                transaction.record(
                        new MissionEvent.BombsDropped(mission, id, hexes.get(0), roll, needed, roll.total() >= needed));
            }
        }
    }

    private void strafe(String mission, List<Hex> hexes) {
        List<GunState> guns = transaction.aircraft(id).guns();
        transaction.battle().strafingGun(transaction.aircraft(id)).ifPresent(gun -> {
            boolean hot = transaction.battle().risksJam(guns.get(gun));
            transaction.record(new MissionEvent.WorkDone(mission, id, hexes, gun));
            if (hot) {
                FireResolution.rollForJam(transaction, id, gun);
            }
        });
    }
}
