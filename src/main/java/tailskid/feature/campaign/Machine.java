package tailskid.feature.campaign;

/**
 * One aircraft on a squadron's roster.
 *
 * @param type the id of its aircraft type
 * @param name such as "Albatros D.III No. 2"
 * @param readyOn the day on which it arrives, or its repairs end
 */
public record Machine(String id, String squadron, String type, String name, int arrives, int readyOn, boolean lost) {
    public boolean isReadyOn(int day) {
        return !lost && readyOn <= day;
    }

    Machine after(int day, int repairDays, boolean downed) {
        return new Machine(id, squadron, type, name, arrives, day + 1 + repairDays, downed);
    }
}
