package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every airman and machine of the squadrons, including the lost and those yet to arrive. */
public record Roster(List<Airman> airmen, List<Machine> machines) {
    public Roster {
        airmen = List.copyOf(airmen);
        machines = List.copyOf(machines);
    }

    /** The roster on the first morning. */
    static Roster opening(CampaignSetup setup) {
        List<Airman> airmen = new ArrayList<>();
        List<Machine> machines = new ArrayList<>();
        for (Squadron squadron : setup.charter().squadrons()) {
            enlist(airmen, squadron, false);
            enlist(airmen, squadron, true);
            int number = 0;
            for (Squadron.Batch batch : squadron.aircraft()) {
                for (int i = 0; i < batch.count(); i++) {
                    number++;
                    String name = setup.type(batch.type()).name() + " No. " + number;
                    machines.add(new Machine(
                            squadron.id() + "-aircraft-" + number,
                            squadron.id(),
                            batch.type(),
                            name,
                            batch.arrives(),
                            batch.arrives(),
                            false));
                }
            }
        }
        return new Roster(airmen, machines);
    }

    private static void enlist(List<Airman> airmen, Squadron squadron, boolean observers) {
        List<Squadron.Recruit> recruits = observers ? squadron.observers() : squadron.pilots();
        for (int i = 0; i < recruits.size(); i++) {
            String id = squadron.id() + (observers ? "-observer-" : "-pilot-") + (i + 1);
            airmen.add(Airman.enlisted(id, squadron, observers, recruits.get(i)));
        }
    }

    Optional<Airman> findAirman(String id) {
        return airmen.stream().filter(airman -> airman.id().equals(id)).findFirst();
    }

    public Airman airman(String id) {
        return findAirman(id).orElseThrow();
    }

    Machine machine(String id) {
        return machines.stream()
                .filter(machine -> machine.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public List<Airman> pilots(String squadron) {
        return airmen.stream()
                .filter(it -> it.squadron().equals(squadron) && !it.observer())
                .toList();
    }

    public List<Airman> observers(String squadron) {
        return airmen.stream()
                .filter(it -> it.squadron().equals(squadron) && it.observer())
                .toList();
    }

    public List<Machine> machines(String squadron) {
        return machines.stream().filter(it -> it.squadron().equals(squadron)).toList();
    }

    Roster withAirman(@Nullable String id, UnaryOperator<Airman> change) {
        return new Roster(
                airmen.stream()
                        .map(it -> it.id().equals(id) ? change.apply(it) : it)
                        .toList(),
                machines);
    }

    /** The roster after a sortie on a day. Pilot and observer share its victories. */
    Roster after(SortieRecord sortie, int day) {
        int victories = sortie.victims().size();
        List<Machine> serviced = machines.stream()
                .map(it -> it.id().equals(sortie.machine())
                        ? it.after(day, sortie.repairDays(), sortie.ending().isDowned())
                        : it)
                .toList();
        Roster roster = new Roster(airmen, serviced);
        for (SortieRecord.Man man : sortie.men()) {
            roster = roster.withAirman(man.id(), it -> it.after(victories, man.fate()));
        }
        return roster;
    }
}
