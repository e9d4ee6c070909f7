package tailskid.feature.workshop.proving;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tailskid.common.Words;
import tailskid.engine.analysis.Interval;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.SavedGame;

/**
 * How a contest stands.
 *
 * @param previous the score of the design's previous version, which is empty if that has not flown this contest
 * @param samples a game of each outcome that has come up
 */
public record ContestStanding(Contest contest, Tally tally, Tally previous, Map<Outcome, SavedGame> samples) {
    public ContestStanding {
        samples = Map.copyOf(samples);
    }

    /** 1 if it is ahead beyond doubt, -1 if behind, and otherwise 0. Draws count for neither. */
    public int lead() {
        Interval share = tally.firstShareOfDecided();
        return share.low() > 0.5 ? 1 : share.high() < 0.5 ? -1 : 0;
    }

    public String verdict() {
        return lead() > 0 ? "Ahead" : lead() < 0 ? "Behind" : "Too close to call";
    }

    /** Such as "Previous version won 48%: no clear change". A change is clear once the two intervals part. */
    public Optional<String> comparison() {
        if (previous.games() == 0) {
            return Optional.empty();
        }
        Interval now = Outcome.WIN.share(tally);
        Interval before = Outcome.WIN.share(previous);
        String change =
                now.low() > before.high() ? "better now" : now.high() < before.low() ? "worse now" : "no clear change";
        return Optional.of("Previous version won " + Words.percent(before.estimate()) + ": " + change + ".");
    }

    ContestStanding after(Tally soFar, SavedGame game) {
        Map<Outcome, SavedGame> more = new HashMap<>(samples);
        Arrays.stream(Outcome.values())
                .filter(outcome -> outcome.count(soFar) > outcome.count(tally))
                .forEach(outcome -> more.putIfAbsent(outcome, game));
        return new ContestStanding(contest, soFar, previous, more);
    }
}
