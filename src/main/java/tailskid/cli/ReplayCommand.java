package tailskid.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tailskid.common.Words;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Event;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.game.Result;
import tailskid.engine.log.Narrator;
import tailskid.store.json.Json;
import tailskid.store.save.SaveFile;

@Command(name = "replay", description = "Check every order of a saved game against the rules, and print its log.")
final class ReplayCommand extends Report {
    @Parameters(paramLabel = "SAVE", description = "A saved game.")
    private Path file = Path.of("");

    /** A replay's result and events. It is checked only if all of it was played under today's rules. */
    record Replay(String result, @Nullable String reason, int turns, boolean checked, List<Event> events) {}

    @Override
    public void run() {
        GameRecord record = SaveFile.read(file).record();
        Battle battle = record.game().battle();
        Result result = battle.result();
        boolean checked = record.canBeChecked();
        if (!checked) {
            err().println(caveat(record));
        }
        if (json) {
            // A game that may yet be finished keeps its secrets.
            List<Event> events = record.events().stream()
                    .filter(it -> result != null || it instanceof PublicEvent)
                    .toList();
            Replay replay = result == null
                    ? new Replay("unfinished", null, battle.turn(), checked, events)
                    : new Replay(Json.word(result.winner()), result.reason(), battle.turn(), checked, events);
            Json.write(out(), replay, 2);
            return;
        }
        Narrator.log(record).stream().map(PlainTextWriter::oneLine).forEach(out()::println);
        out().println();
        out().println(battle.scenario().name() + ": "
                + (result == null ? "unfinished" : result.winner().label()) + " in turn " + battle.turn());
    }

    /** Says which orders of a game are taken on trust, and why. */
    static String caveat(GameRecord record) {
        List<GameRecord.Entry> trusted =
                record.entries().stream().filter(entry -> !entry.canBeChecked()).toList();
        String which = trusted.size() == record.entries().size()
                ? "The orders are"
                : "The opening and " + Words.count(trusted.size(), "order") + " are";
        return which + " not checked: the game is of rules revision "
                + (trusted.isEmpty() ? record.revision() : trusted.get(0).revision()) + ", and this is "
                + Game.RULES_REVISION + ".";
    }
}
