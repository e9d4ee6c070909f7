package tailskid.ui.battle;

import java.util.List;
import java.util.Optional;
import tailskid.engine.game.Seat;
import tailskid.session.Seating;
import tailskid.ui.kit.PlayerMark;

/** The colour and mark of whoever flies an aircraft. A lone player needs neither. */
public record PlayerColours(Seating seating) {

    String styleOf(String aircraft) {
        return styleOf(seating.seatOf(aircraft));
    }

    String styleOf(Seat seat) {
        return place(seat).map(PlayerMark::styleClass).orElse("");
    }

    String symbolOf(String aircraft) {
        return symbolOf(seating.seatOf(aircraft));
    }

    String symbolOf(Seat seat) {
        return place(seat).map(PlayerMark::symbol).orElse("");
    }

    private Optional<Integer> place(Seat seat) {
        List<String> names = seating.names();
        return seat.isPerson() && names.size() > 1 ? Optional.of(names.indexOf(seat.name())) : Optional.empty();
    }
}
