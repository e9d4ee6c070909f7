package tailskid.engine.log;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Event;
import tailskid.engine.game.PublicEvent;

/** A public event, with the battle on either side of it. */
public record Beat(Battle before, PublicEvent event, Battle after) {

    /** The public events among some, played on from a battle. */
    public static List<Beat> of(Battle start, List<Event> events) {
        List<Beat> beats = new ArrayList<>();
        Battle battle = start;
        for (Event event : events) {
            if (event instanceof PublicEvent seen) {
                Battle after = seen.applyTo(battle);
                beats.add(new Beat(battle, seen, after));
                battle = after;
            }
        }
        return beats;
    }

    public Optional<LogLine> logLine() {
        return Narrator.tell(before, event);
    }
}
