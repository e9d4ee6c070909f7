package tailskid.ui.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Skill;
import tailskid.engine.log.CrewWords;
import tailskid.session.PilotTally;
import tailskid.session.Table;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.PlayerMark;
import tailskid.ui.kit.art.AircraftArt;

/** A ruled table with a line for each pilot. */
final class TallySheet {

    /** A column of figures or of words, with its share of the width. */
    private record Column(String heading, String styleClass, int share, Function<PilotTally, Node> cell) {}

    private TallySheet() {}

    static Node of(Table table, Battle fates) {
        List<PilotTally> tallies = PilotTally.of(table).stream()
                .map(tally -> withFate(tally, fates))
                .toList();
        List<Column> columns = columns(table);
        int shares = columns.stream().mapToInt(Column::share).sum();
        GridPane grid = Parts.named("tallies", new GridPane());
        for (Column column : columns) {
            ColumnConstraints width = new ColumnConstraints();
            width.setPercentWidth(100.0 * column.share() / shares);
            grid.getColumnConstraints().add(width);
            grid.addRow(0, cell(Parts.paragraph(column.heading(), "caps"), column));
            for (int line = 0; line < tallies.size(); line++) {
                grid.addRow(line + 1, cell(column.cell().apply(tallies.get(line)), column));
            }
        }
        return grid;
    }

    private static PilotTally withFate(PilotTally tally, Battle fates) {
        return new PilotTally(
                tally.seat(),
                fates.aircraft(tally.aircraft().id()),
                tally.victories(),
                tally.balloons(),
                tally.shots(),
                tally.hitsGiven(),
                tally.work());
    }

    private static List<Column> columns(Table table) {
        List<String> people = table.seating().names();
        List<Column> columns = new ArrayList<>(List.of(
                new Column("PILOT", "words", 26, TallySheet::pilot),
                new Column("PLAYER", "words", 17, tally -> player(tally.seat(), people)),
                new Column("FATE", "words", 19, TallySheet::fate),
                new Column("VICTORIES", "figures", 11, TallySheet::victories)));
        if (!table.battle().sky().balloons().isEmpty()) {
            columns.add(figures("BALLOONS", PilotTally::balloons));
        }
        columns.add(figures("SHOTS", PilotTally::shots));
        columns.add(figures("HITS GIVEN", PilotTally::hitsGiven));
        columns.add(figures("HITS TAKEN", PilotTally::hitsTaken));
        if (!table.battle().tasks().isEmpty()) {
            columns.add(new Column("MISSION", "words", 16, tally -> Parts.paragraph(String.join("\n", tally.work()))));
        }
        return columns;
    }

    private static Node cell(Node content, Column column) {
        return Parts.styled(new VBox(content), "tally-cell", column.styleClass());
    }

    private static Column figures(String heading, ToIntFunction<PilotTally> count) {
        return new Column(heading, "figures", 9, tally -> figure(count.applyAsInt(tally)));
    }

    private static Label figure(int number) {
        return number == 0 ? Parts.label("–", "quiet") : Parts.label(String.valueOf(number), "pen", "figure");
    }

    private static Node pilot(PilotTally tally) {
        Aircraft aircraft = tally.aircraft();
        Node art = aircraft.status().isDowned()
                ? AircraftArt.wreck(aircraft.type().outline(), aircraft.side(), 34)
                : AircraftArt.painted(aircraft.type().outline(), aircraft.side(), 34);
        return Parts.row(
                "badged",
                art,
                noted(
                        Parts.paragraph(aircraft.crew().name(), "strong"),
                        aircraft.callsign() + " · " + aircraft.type().markedName()));
    }

    private static Node player(Seat seat, List<String> people) {
        Skill skill = seat.computer();
        Label name = Parts.paragraph(seat.name());
        return skill == null
                ? Parts.row("badged", PlayerMark.of(people.indexOf(seat.name())), name)
                : noted(name, skill.label());
    }

    private static Node fate(PilotTally tally) {
        Status status = tally.aircraft().status();
        Label fate = Parts.paragraph(tally.fate(), "medium");
        if (status.isDowned() || status.isHome()) {
            fate.getStyleClass().add(status.isDowned() ? "danger" : "good");
        }
        return noted(fate, CrewWords.fate(tally.aircraft().crew()));
    }

    private static Node victories(PilotTally tally) {
        return Parts.styled(noted(figure(tally.victories().size()), String.join(", ", tally.victories())), "figures");
    }

    private static Node noted(Label main, String note) {
        return note.isEmpty() ? new VBox(main) : new VBox(main, Parts.paragraph(note, "note"));
    }
}
