package tailskid.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tailskid.game.Battle;
import tailskid.game.Event;
import tailskid.game.PublicEvent;
import tailskid.game.log.LogLine;
import tailskid.game.log.Narrator;

/** A public event, with the battle on either side of it. */
public record Beat(Battle before, PublicEvent event, Battle after) {

    /** The public events among some, played on from a battle. */
    static List<Beat> of(Battle start, List<Event> events) {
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
