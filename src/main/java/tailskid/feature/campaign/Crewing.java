package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tailskid.engine.aircraft.Side;

/**
 * Who flies what on one morning. Each pilot has his own machine and observer while they are ready. Those without take
 * the spares, the pilot with most victories first, and stay on the ground when none is left.
 */
final class Crewing {
    private final CampaignSetup setup;
    private final int day;
    private final List<Airman> pilots;
    private final List<Airman> observers;
    private final List<Machine> machines;

    private Crewing(CampaignSetup setup, Roster roster, String squadron, int day) {
        this.setup = setup;
        this.day = day;
        pilots = roster.pilots(squadron);
        observers = roster.observers(squadron);
        machines = roster.machines(squadron);
    }

    /** All the crews that a side can put in the air on a day, in roster order. */
    static List<Aircrew> ready(CampaignSetup setup, Roster roster, Side side, int day) {
        return setup.charter().squadrons().stream()
                .filter(squadron -> squadron.side() == side)
                .flatMap(squadron -> new Crewing(setup, roster, squadron.id(), day).crews().stream())
                .toList();
    }

    private List<Aircrew> crews() {
        List<Machine> freeMachines = new ArrayList<>(
                machines.stream().filter(it -> it.isReadyOn(day)).toList());
        List<Airman> freeObservers = new ArrayList<>(
                observers.stream().filter(it -> it.isReadyOn(day)).toList());
        List<Airman> flying = pilots.stream()
                .filter(it -> it.isReadyOn(day))
                .sorted(Comparator.comparing(Airman::victories).reversed())
                .toList();
        Map<Airman, Machine> mounts = deal(flying, machines, freeMachines);
        List<Airman> accompanied = flying.stream()
                .filter(it -> mounts.containsKey(it)
                        && setup.type(mounts.get(it).type()).isTwoSeater())
                .toList();
        Map<Airman, Airman> companions = deal(accompanied, observers, freeObservers);
        List<Aircrew> crews = new ArrayList<>();
        for (Airman pilot : pilots) {
            Machine machine = mounts.get(pilot);
            if (machine != null && accompanied.contains(pilot) == companions.containsKey(pilot)) {
                crews.add(new Aircrew(pilot, companions.get(pilot), machine, setup.type(machine.type())));
            }
        }
        return crews;
    }

    /** Gives each pilot his own machine or observer if it is free, then deals the rest to the others in order. */
    private <T> Map<Airman, T> deal(List<Airman> claimants, List<T> all, List<T> free) {
        Map<Airman, T> dealt = new HashMap<>();
        for (Airman pilot : claimants) {
            int place = pilots.indexOf(pilot);
            if (place < all.size() && free.remove(all.get(place))) {
                dealt.put(pilot, all.get(place));
            }
        }
        for (Airman pilot : claimants) {
            if (!dealt.containsKey(pilot) && !free.isEmpty()) {
                dealt.put(pilot, free.remove(0));
            }
        }
        return dealt;
    }
}
