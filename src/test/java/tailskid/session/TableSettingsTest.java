package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Skill;
import tailskid.engine.game.TableSettings;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.session.plan.Planner;
import tailskid.store.save.SaveFile;
import tailskid.testing.Stock;

class TableSettingsTest {

    @Test
    void theMoveClockAndAHintTravelInTheSave(@TempDir Path folder) {
        var table = new Table(new SavedGame(
                GameRecord.begin(Stock.VOSS, 1),
                Tables.againstTheComputer(Stock.VOSS, Side.GERMAN).seating().seats(),
                new TableSettings(30, false),
                SavedGame.SCENARIO));
        table.noteHint();

        SaveFile.write(folder.resolve("game.json"), table.saved());

        assertThat(SaveFile.read(folder.resolve("game.json")).customs()).isEqualTo(new TableSettings(30, true));
    }

    @ParameterizedTest
    @CsvSource({"T20 E, T23", "T47 E, T48", "T45 E, T47"})
    void whenTimeRunsOutAnAircraftFliesStraightOnButNotOffTheMap(String from, String near) {
        var play = skirmish()
                .allied("sopwith-camel", from + " 1500m speed 3")
                .german("albatros-d3", "A1 E 500m speed 3")
                .start();
        var planner = new Planner(play.game().view(Side.ALLIED), play.aircraft("tom"));
        planner.chooseAltitude(900);

        planner.straightOnOrAround();

        Position end = planner.forecast().orThrow().course().end();
        assertThat(end.altitude()).isEqualTo(1500);
        assertThat(end.hex().distanceTo(Hex.of(near))).isLessThanOrEqualTo(from.startsWith("T20") ? 0 : 1);
        assertThat(Stock.BOARD.contains(end.ahead())).isTrue();
    }

    @Test
    void aPersonWhoIsShotDownMayTakeOverAComputerAircraft() {
        var play = skirmish()
                .german("albatros-d3", "T15 E 1500m speed 3")
                .allied("nieuport-17", "T19 E 1500m speed 3")
                .allied("sopwith-camel", "KK10 E 1500m speed 3")
                .start();
        var scenario = play.battle().scenario();
        var alex = Seat.person("Alex", scenario, Side.ALLIED).flying(List.of("tom"));
        var seats = List.of(
                alex,
                Seat.computer(Skill.NOVICE, scenario, Side.ALLIED).flying(List.of("dick")),
                Seat.computer(Skill.NOVICE, scenario, Side.GERMAN));
        assertThat(TakeOver.open(play.battle(), new Seating(seats))).isEmpty();

        play.restate("tom", "damage 8").fly("hans", "FFF").rolling(4, 4).fire("hans", "tom");

        TakeOver offer = TakeOver.open(play.battle(), new Seating(seats)).get(0);
        Seating after = offer.applyTo(new Seating(seats));
        assertThat(after.seatOf("dick").name()).isEqualTo("Alex");
        assertThat(TakeOver.open(play.battle(), after)).isEmpty();
    }
}
