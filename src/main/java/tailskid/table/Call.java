package tailskid.table;

import java.util.List;
import tailskid.game.Decision;
import tailskid.game.Seat;

/** A decision put to one seat, for those of its aircraft that it concerns. */
public record Call(Seat seat, Decision decision, List<String> aircraft) {}
