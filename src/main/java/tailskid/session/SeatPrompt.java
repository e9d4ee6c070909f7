package tailskid.session;

import java.util.List;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Seat;

/** A decision put to one seat, for those of its aircraft that it concerns. */
public record SeatPrompt(Seat seat, Decision decision, List<String> aircraft) {}
