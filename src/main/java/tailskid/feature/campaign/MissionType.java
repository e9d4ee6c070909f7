package tailskid.feature.campaign;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tailskid.engine.scenario.Mission;

/** What an Allied flight is sent to do. */
public enum MissionType {
    PHOTO("Photo", Mission.Kind.PHOTO),
    BOMBING("Bombing", Mission.Kind.BOMBING),
    RAID("Raid", Mission.Kind.STRAFING),
    PATROL("Patrol", null);

    private final String label;
    private final Mission.@Nullable Kind work;

    MissionType(String label, Mission.@Nullable Kind work) {
        this.label = label;
        this.work = work;
    }

    public String label() {
        return label;
    }

    /** The kind of mission that it becomes in a scenario. A patrol has none. */
    Optional<Mission.Kind> work() {
        return Optional.ofNullable(work);
    }
}
