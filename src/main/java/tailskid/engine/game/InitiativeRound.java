package tailskid.engine.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.rules.Initiative;
import tailskid.engine.rules.Modifier;

/** Rolls for the order in which aircraft move under initiative. */
final class InitiativeRound {

    private final OrderTransaction transaction;
    private final Initiative initiative;

    InitiativeRound(OrderTransaction transaction) {
        this.transaction = transaction;
        this.initiative = new Initiative(transaction.sky());
    }

    void settle() {
        List<String> order = lowestFirst(transaction.sky().flying(), false);
        transaction.record(new FlowEvent.InitiativeSettled(order, initiative.tailing()));
    }

    private List<String> lowestFirst(List<Aircraft> aircraft, boolean tieBreak) {
        if (aircraft.size() <= 1) {
            return aircraft.stream().map(Aircraft::id).toList();
        }
        Map<Integer, List<Aircraft>> byTotal = new TreeMap<>();
        for (Aircraft one : aircraft) {
            List<Modifier> modifiers = tieBreak ? List.of() : initiative.modifiers(one);
            FlowEvent.InitiativeRolled rolled =
                    new FlowEvent.InitiativeRolled(one.id(), transaction.roll(2), modifiers, tieBreak);
            transaction.record(rolled);
            byTotal.computeIfAbsent(rolled.total(), total -> new ArrayList<>()).add(one);
        }
        List<String> order = new ArrayList<>();
        byTotal.values().forEach(tied -> order.addAll(lowestFirst(tied, true)));
        return List.copyOf(order);
    }
}
