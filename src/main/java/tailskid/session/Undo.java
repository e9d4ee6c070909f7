package tailskid.session;

import java.util.Optional;
import java.util.stream.Stream;
import tailskid.common.Ruling;
import tailskid.engine.game.Battle;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.game.Seat;
import tailskid.engine.rules.FiringRole;

/** Finds how far back one undo goes: to just before a person's last choice, unless that would unlearn something. */
final class Undo {

    private Undo() {}

    /** The number of orders that stay. */
    static Ruling<Integer> ordersKept(GameRecord record, Seating seating) {
        for (int index = record.entries().size() - 1; index >= 0; index--) {
            GameRecord.Entry entry = record.entries().get(index);
            Optional<String> barrier = entry.events().stream()
                    .flatMap(event ->
                            event instanceof PublicEvent seen ? seen.pointOfNoReturn().stream() : Stream.empty())
                    .findFirst();
            if (barrier.isPresent()) {
                return Ruling.refuse("no going back: " + barrier.get());
            }
            if (isByHand(record, index, seating)) {
                return Ruling.allow(index);
            }
        }
        return Ruling.refuse("there is nothing to undo yet");
    }

    private static boolean isByHand(GameRecord record, int index, Seating seating) {
        Order order = record.entries().get(index).order();
        if (order instanceof Order.Fire fire) {
            Seat seat = seating.seatOf(fire.aircraft());
            if (!seat.isPerson() || seat.returnFire() != Seat.ReturnFire.ASK) {
                return false;
            }
            // An attack is declared with its move, and goes back with it.
            Battle battle = record.upTo(index).game().battle();
            return battle.firingRole(battle.aircraft(fire.aircraft())) != FiringRole.ATTACK;
        }
        return mover(order).map(aircraft -> seating.seatOf(aircraft).isPerson()).orElse(false);
    }

    private static Optional<String> mover(Order order) {
        if (order instanceof Order.Fly fly) {
            return Optional.of(fly.aircraft());
        }
        if (order instanceof Order.Enter enter) {
            return Optional.of(enter.aircraft());
        }
        return order instanceof Order.StayOff stay ? Optional.of(stay.aircraft()) : Optional.empty();
    }
}
