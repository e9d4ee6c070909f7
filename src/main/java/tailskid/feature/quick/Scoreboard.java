package tailskid.feature.quick;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tailskid.engine.scenario.Winner;
import tailskid.session.PilotTally;
import tailskid.session.Table;

/** The evening's dogfights and scenarios, added up by player, the best first. */
public record Scoreboard(int games, List<Standing> standings) {

    /** An evening ends when nobody has finished a game for this long. */
    private static final java.time.Duration BREAK = java.time.Duration.ofHours(6);

    /** One player's evening. */
    public record Standing(String player, int victories, int losses, int wins, int games) {

        private static Standing of(Scores.Share share) {
            return new Standing(share.player(), share.victories(), share.losses(), share.won() ? 1 : 0, 1);
        }

        private Standing plus(Standing other) {
            return new Standing(
                    player, victories + other.victories, losses + other.losses, wins + other.wins, games + other.games);
        }
    }

    public static Scoreboard of(Scores scores, Instant now) {
        List<Scores.Fight> evening = new ArrayList<>();
        Instant next = now;
        for (int i = scores.dogfights().size() - 1; i >= 0; i--) {
            Scores.Fight fight = scores.dogfights().get(i);
            Instant ended = Instant.ofEpochSecond(fight.ended());
            if (fight.wiped() || ended.plus(BREAK).isBefore(next)) {
                break;
            }
            evening.add(fight);
            next = ended;
        }
        Map<String, Standing> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        evening.stream()
                .flatMap(fight -> fight.players().stream())
                .forEach(share -> byName.merge(share.player(), Standing.of(share), Standing::plus));
        return new Scoreboard(
                evening.size(),
                byName.values().stream()
                        .sorted(Comparator.comparingInt((Standing it) -> -it.victories())
                                .thenComparingInt(it -> -it.wins())
                                .thenComparingInt(Standing::losses))
                        .toList());
    }

    /** Whether it has more than one player to compare. */
    public boolean isContested() {
        return standings.size() > 1;
    }

    /** What a finished game adds: a share for each person at the table. */
    public static Scores.Fight entry(Table table, Instant now) {
        Winner winner = requireNonNull(table.battle().result()).winner();
        Map<String, List<PilotTally>> byPlayer = PilotTally.of(table).stream()
                .filter(tally -> tally.seat().isPerson())
                .collect(Collectors.groupingBy(tally -> tally.seat().name(), LinkedHashMap::new, Collectors.toList()));
        List<Scores.Share> shares = byPlayer.entrySet().stream()
                .map(player -> share(player.getKey(), player.getValue(), winner))
                .toList();
        return new Scores.Fight(GameIds.of(table.saved()), now.getEpochSecond(), shares, false);
    }

    private static Scores.Share share(String player, List<PilotTally> tallies, Winner winner) {
        return new Scores.Share(
                player,
                tallies.stream().mapToInt(tally -> tally.victories().size()).sum(),
                (int) tallies.stream()
                        .filter(tally -> tally.aircraft().status().isDowned())
                        .count(),
                tallies.stream().allMatch(tally -> Winner.of(tally.seat().side()) == winner));
    }
}
