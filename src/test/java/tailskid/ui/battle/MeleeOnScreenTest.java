package tailskid.ui.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.game.TableSettings;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.RuleOption;
import tailskid.session.Table;
import tailskid.session.plan.Advice;
import tailskid.session.plan.Suggestion;
import tailskid.store.settings.Settings;
import tailskid.testing.Melees;
import tailskid.testing.Stock;
import tailskid.ui.board.BoardView;

class MeleeOnScreenTest extends BattleTestBase {
    @Override
    protected boolean readsRecaps() {
        return true;
    }

    private void begin(Table table) {
        interact(() -> {
            window.preferences().change(settings -> settings.with(Settings.Pace.OFF));
            window.showBattle(table, () -> {});
        });
        awaitTurn();
    }

    @ParameterizedTest
    @CsvSource({"1, true, false", "3, false, true", "6, true, true"})
    void theMoverItsPathAndItsTargetAreInViewAndUncovered(long seed, boolean initiative, boolean small) {
        if (small) {
            shrink();
        }
        Table table = Melees.of(seed, initiative ? Stock.RULES.with(RuleOption.INITIATIVE) : Stock.RULES);
        begin(table);
        for (int move = 0; move < 8 && !table.battle().isOver(); move++) {
            while (!shows("#commit")) {
                play(KeyCode.ENTER);
            }
            Aircraft mover =
                    table.battle().aircraft(table.prompts().get(0).aircraft().get(0));
            assertUncovered(List.of(mover.hex()));
            assertThat(onUiThread(() -> board().lookupAll(".firing-mark"))).hasSizeLessThan(6);
            assertThat(onUiThread(() -> stage.getScene().getRoot().lookupAll(".bearing").stream()
                            .filter(Node::isVisible)
                            .count()))
                    .isEqualTo(table.battle().sky().flying().stream()
                            .filter(it -> !board().camera().shows(it.hex()))
                            .count());

            play(KeyCode.DIGIT1);
            Suggestion first = Advice.of(table.privateView(mover.side()), mover).list(false).stream()
                    .findFirst()
                    .orElse(null);
            if (first == null) {
                play(KeyCode.H);
            } else {
                assertUncovered(Lists.plus(
                        first.course().hexes(),
                        first.shot() == null ? mover.hex() : first.shot().targetHex()));
            }
            play(KeyCode.ENTER);
        }
    }

    @Test
    void severalPeopleReadTheRecapBeforeTheNextClockStarts() {
        Setup setup = skirmish()
                .allied("sopwith-camel", "T15 E 1500m speed 3")
                .german("albatros-d3", "T20 E 1500m speed 3")
                .setup();
        List<Seat> seats = List.of(
                Seat.person("Alex", setup.scenario(), Side.ALLIED), Seat.person("Sam", setup.scenario(), Side.GERMAN));
        begin(new Table(Table.start(setup, seats, 1).saved().with(new TableSettings(2, false))));
        play(KeyCode.SPACE, KeyCode.ENTER);

        IntStream.range(0, 3).forEach(second -> passASecond());
        assertThat(textOf("#order-headline")).isEqualTo("1 shot since Sam last moved");
        assertThat(textOf("#recap")).contains("Tom", "Hans");

        play(KeyCode.ENTER);
        assertThat(textOf("#move-clock")).isEqualTo("0:02");
        assertThat(aircraft("hans").hex()).isEqualTo(Hex.of("T20"));
    }

    @Test
    void theTakeOverPromptIsHeadedWithThePersonWhoMustChoose() {
        Setup setup = skirmish()
                .allied("sopwith-camel", "C5 E 100m speed 3")
                .allied("se5a", "KK10 E 1500m speed 4")
                .german("albatros-d3", "C40 W 1500m speed 3")
                .setup();
        Table table = Table.start(
                setup,
                List.of(
                        Seat.person("Sam", setup.scenario(), Side.GERMAN),
                        Seat.person("Alex", setup.scenario(), Side.ALLIED).flying(List.of("tom")),
                        Seat.computer(Skill.NOVICE, setup.scenario(), Side.ALLIED)
                                .flying(List.of("dick"))),
                1);
        table.give(Order.Fly.of("tom", new Move(3, 0, "FFFF"))).orThrow();

        begin(table);

        assertThat(textOf("#whose-turn")).isEqualTo("Alex to choose");
        assertThat(shows(".player-frame.allied-0")).isTrue();
    }

    @Test
    void theFullPadIsOneKeyAway() {
        begin(Melees.of(1, Stock.RULES));
        assertThat(shows(".rosette")).isFalse();

        play(KeyCode.V);

        assertThat(shows(".rosette")).isTrue();
    }

    private void assertUncovered(List<Hex> hexes) {
        interact(() -> {
            List<Bounds> panels = Stream.of(
                            ".minimap", ".map-legend", ".bearing", ".right-column", ".pilot-strip", ".order-bar")
                    .flatMap(selector -> stage.getScene().getRoot().lookupAll(selector).stream())
                    .filter(Node::isVisible)
                    .map(node -> board().sceneToLocal(node.localToScene(node.getLayoutBounds())))
                    .toList();
            for (Hex hex : hexes) {
                assertThat(board().camera().shows(hex)).as("%s is in view", hex).isTrue();
                assertThat(panels)
                        .as("panels over %s", hex)
                        .noneMatch(board().camera().boundsOf(hex)::intersects);
            }
        });
    }

    private BoardView board() {
        return (BoardView) stage.getScene().lookup(".board-view");
    }
}
