package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.Dice;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.pilot.Pilot;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Shot;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Winner;
import tailskid.store.save.SaveFile;
import tailskid.testing.Samples;
import tailskid.testing.Skirmish;

/** Nothing that decides a game lives outside its save, so reloading, or undoing and redoing, changes nothing. */
class InterruptedPlayTest {
    private static final int TURNS = 4;

    static Stream<Arguments> games() {
        return LongStream.rangeClosed(1, 9)
                .mapToObj(seed ->
                        Arguments.of(seed, List.of(Seat.ReturnFire.values()).get((int) seed % 3), seed <= 6));
    }

    @ParameterizedTest
    @MethodSource("games")
    void reloadingOrRedoingAtEveryPointGivesTheSameGame(long seed, Seat.ReturnFire standingOrder, boolean initiative) {
        SavedGame opening = melee(seed, standingOrder, initiative);
        Set<Integer> undoneAt = new HashSet<>();

        SavedGame plain = play(opening, table -> table);
        SavedGame reloaded =
                play(opening, table -> new Table(Samples.read(SaveFile.KIND, SaveFile.text(table.saved()))));
        SavedGame redone = play(opening, table -> {
            if (undoneAt.add(table.saved().record().entries().size())) {
                table.undo();
            }
            return table;
        });

        assertThat(plain.record().events()).hasAtLeastOneElementOfType(CombatEvent.FireDeclared.class);
        assertThat(reloaded).isEqualTo(plain);
        assertThat(redone).isEqualTo(plain);
    }

    @ParameterizedTest
    @EnumSource(Seat.ReturnFire.class)
    void fireHeldWithAMoveStaysHeldAfterTheNextMoveIsUndoneAndTheGameReloaded(Seat.ReturnFire standingOrder) {
        var setup = skirmish()
                .allied("sopwith-camel", "T12 E 1500m speed 3")
                .german("albatros-d3", "T21 W 1500m speed 3")
                .with(RuleOption.INITIATIVE)
                .setup();
        var table = Tables.twoPlayers(setup, standingOrder);
        String first = table.prompts().get(0).aircraft().get(0);
        table.commit(Tables.fly(first, "FFF").withholding(true)).orThrow();
        Order.Fly reply =
                Tables.fly(table.prompts().get(0).aircraft().get(0), "FFF").aiming(List.of(new Order.Aim(0, first)));
        table.commit(reply).orThrow();
        table.undo().orThrow();

        var reloaded = new Table(Samples.read(SaveFile.KIND, SaveFile.text(table.saved())));
        reloaded.commit(reply).orThrow();
        Tables.runOn(reloaded);

        assertThat(reloaded.saved().record().entries())
                .extracting(GameRecord.Entry::order)
                .contains(new Order.Fire(first, List.of()), new Order.Fire(reply.aircraft(), reply.aims()));
    }

    private static SavedGame melee(long seed, Seat.ReturnFire standingOrder, boolean initiative) {
        Skirmish skirmish = skirmish()
                .allied("bristol-f2b", "T17 E 1500m speed 5")
                .allied("sopwith-camel", "V17 E 1500m speed 5")
                .german("albatros-d3", "T25 W 1500m speed 5")
                .german("fokker-dr1", "V25 W 1500m speed 5")
                .wonBy(Winner.ALLIED, Condition.that(Condition.Fact.AHEAD, "allied"))
                .wonBy(Winner.GERMAN, Condition.that(Condition.Fact.AHEAD, "german"))
                .turnLimit(TURNS);
        Setup setup = (initiative ? skirmish.with(RuleOption.INITIATIVE) : skirmish).setup();
        return Tables.twoPlayers(setup, standingOrder).saved().with(GameRecord.begin(setup, seed));
    }

    private static SavedGame play(SavedGame opening, UnaryOperator<Table> interruption) {
        Table table = new Table(opening);
        while (!table.battle().isOver()) {
            Order order = table.automaticOrder().map(Supplier::get).orElse(null);
            if (order == null) {
                order = choice(table);
            }
            (order instanceof Order.Fly move ? table.commit(move) : table.give(order)).orThrow();
            table = interruption.apply(table);
        }
        return table.saved();
    }

    /** It depends on the game so far alone, so a choice that is undone is made again. */
    private static Order choice(Table table) {
        SeatPrompt prompt = table.prompts().get(0);
        GameRecord record = table.saved().record();
        Random random = new Random(Dice.stream(record.seed(), record.entries().size()));
        Order order =
                Pilot.of(Skill.NOVICE, 1).decide(table.privateView(prompt.seat().side()), prompt.aircraft());
        if (!(order instanceof Order.Fly move)) {
            return order;
        }
        Aircraft aircraft = table.battle().aircraft(move.aircraft());
        Navigator navigator = new Navigator(aircraft, table.battle().sky());
        List<Shot> shots = table.battle()
                .shots(aircraft.with(
                        navigator.flightAfter(navigator.plot(move.move()).orThrow())));
        List<Order.Aim> aims = shots.isEmpty()
                ? List.of()
                : Order.Fire.of(move.aircraft(), List.of(shots.get(random.nextInt(shots.size()))))
                        .aims();
        return move.aiming(aims).withholding(random.nextInt(3) == 0);
    }
}
