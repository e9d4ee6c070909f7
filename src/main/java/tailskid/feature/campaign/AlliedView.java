package tailskid.feature.campaign;

import java.util.List;

/** A campaign as the Allies see it. It cannot hold the German flights. */
public record AlliedView(Bulletin bulletin, List<Aircrew> ready, List<ScheduledMission> schedule) {}
