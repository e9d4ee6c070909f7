package tailskid.engine.game;

import java.util.List;
import java.util.stream.IntStream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.GunState;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Roll;
import tailskid.engine.scenario.Mission;

/** Records the photographs, bombs, strafing and spotting of a move just flown. */
final class MissionWork {

    private final Proceedings proceedings;
    private final String id;

    MissionWork(Proceedings proceedings, String id) {
        this.proceedings = proceedings;
        this.id = id;
    }

    void doOn(Course course, boolean withhold) {
        Aircraft aircraft = proceedings.aircraft(id);
        for (Duty duty : proceedings.view(aircraft.side()).duties(aircraft)) {
            List<Hex> hexes = duty.workOn(course);
            // Only bombs and bullets are worth keeping back.
            if (!hexes.isEmpty() && (!withhold || duty.kind().mustBeBroughtHome())) {
                reveal(duty);
                work(duty, hexes, course.trim().altitude());
            }
        }
    }

    private void reveal(Duty duty) {
        Mission mission = duty.task().mission();
        if (mission.hasSecretTarget() && duty.task().revealed() == null) {
            proceedings.record(new MissionEvent.TargetRevealed(
                    mission.id(), mission.targets().indexOf(duty.target())));
        }
    }

    private void work(Duty duty, List<Hex> hexes, int altitude) {
        String mission = duty.task().mission().id();
        switch (duty.kind()) {
            case PHOTO, SPOTTING -> proceedings.record(new MissionEvent.WorkDone(mission, id, hexes, null));
            case STRAFING -> strafe(mission, hexes);
            case BOMBING -> {
                Roll roll = proceedings.roll(2);
                int needed = duty.bombingScore(altitude);
                proceedings.record(
                        new MissionEvent.BombsDropped(mission, id, hexes.get(0), roll, needed, roll.total() >= needed));
            }
        }
    }

    private void strafe(String mission, List<Hex> hexes) {
        List<GunState> guns = proceedings.aircraft(id).guns();
        int segment = proceedings.battle().segment().number();
        IntStream.range(0, guns.size())
                .filter(gun -> guns.get(gun).gun().isFixed()
                        && guns.get(gun).isServiceable()
                        && !guns.get(gun).hasFiredIn(segment))
                .findFirst()
                .ifPresent(gun -> {
                    boolean hot = new Gunnery(proceedings.rules()).risksJam(guns.get(gun), segment);
                    proceedings.record(new MissionEvent.WorkDone(mission, id, hexes, gun));
                    if (hot) {
                        Resolution.rollForJam(proceedings, id, gun);
                    }
                });
    }
}
