package tailskid.feature.workshop;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.analysis.Interval;
import tailskid.engine.analysis.Tally;
import tailskid.feature.workshop.proving.Contest;
import tailskid.feature.workshop.proving.ContestStanding;
import tailskid.feature.workshop.proving.Outcome;
import tailskid.store.json.Disk;
import tailskid.store.json.Json;

/** The proving ground's results for a spreadsheet, a line for each contest. */
public final class ProofCsv {
    private static final Pattern FORMULA = Pattern.compile("[\\s\\h]*[=+\\-@＝＋－＠]");
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String HEADER = "aircraft,arena,against,altitude_m,games,"
            + "wins,win_low,win_high,draws,draw_low,draw_high,losses,loss_low,loss_high,"
            + "previous_wins,previous_draws,previous_losses,verdict,why";

    private ProofCsv() {}

    /** Plain UTF-8, for scripts. */
    public static void write(Path file, AircraftType type, List<ContestStanding> standings) {
        Disk.write(file, table(type, standings));
    }

    /** The same after a byte-order mark, without which Excel garbles every letter beyond ASCII. */
    public static void writeForExcel(Path file, AircraftType type, List<ContestStanding> standings) {
        Disk.write(file, BYTE_ORDER_MARK + table(type, standings));
    }

    private static String table(AircraftType type, List<ContestStanding> standings) {
        CSVFormat format = CSVFormat.RFC4180;
        Stream<String> lines = standings.stream()
                .filter(standing -> standing.tally().games() > 0)
                .map(standing -> format.format(cells(type, standing).toArray()));
        return Stream.concat(Stream.of(HEADER), lines)
                .map(line -> line + format.getRecordSeparator())
                .collect(Collectors.joining());
    }

    private static List<Object> cells(AircraftType type, ContestStanding standing) {
        Contest contest = standing.contest();
        Tally tally = standing.tally();
        List<Object> cells = new ArrayList<>(List.of(
                text(type.markedName()),
                Json.word(contest.arena()),
                text(contest.title()),
                contest.altitude(),
                tally.games()));
        for (Outcome outcome : Outcome.values()) {
            Interval share = outcome.share(tally);
            cells.addAll(List.of(outcome.count(tally), decimal(share.low()), decimal(share.high())));
        }
        for (Outcome outcome : Outcome.values()) {
            cells.add(standing.previous().games() == 0 ? "" : outcome.count(standing.previous()));
        }
        cells.addAll(List.of(standing.verdict(), text(contest.why())));
        return cells;
    }

    /** Quotation marks do not stop a spreadsheet from working out a formula, but a leading apostrophe does. */
    private static String text(String words) {
        return FORMULA.matcher(words).lookingAt() ? "'" + words : words;
    }

    private static String decimal(double share) {
        return String.format(Locale.ROOT, "%.3f", share);
    }
}
