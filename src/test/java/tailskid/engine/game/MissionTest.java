package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.SpeedAndHeight;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Play;

/** The German trench runs straight along row S from S16 to S30. */
class MissionTest {
    private static Play sortie(String type, String line, Mission.Kind kind, String... targets) {
        List<Mission.Target> listed = Arrays.stream(targets)
                .map(hexes -> new Mission.Target(
                        hexes, Arrays.stream(hexes.split(" ", -1)).map(Hex::of).toList()))
                .toList();
        return skirmish()
                .allied(type, line)
                .alliedMission(new Mission("job", kind, List.of("tom"), listed, null))
                .wonBy(Winner.ALLIED, Condition.that(Condition.Fact.MISSION_DONE, "job"))
                .wonBy(Winner.GERMAN)
                .start();
    }

    private static int progress(Play play) {
        return play.battle().task("job").progress(aircraft -> true);
    }

    @ParameterizedTest(name = "from {0} m to {1} m: {3} hexes")
    @CsvSource({"2500,2500,FFFFF,5", "2450,2450,FFFFF,0", "2550,2500,FFFFFF,0"})
    void photographsAreTakenInLevelFlightFrom2500Metres(int from, int to, String path, int hexes) {
        assertThat(progress(sortie("fe2b", "S15 E speed 5 " + from + "m", Mission.Kind.PHOTO)
                        .fly("tom", 5, to, path)))
                .isEqualTo(hexes);
    }

    @ParameterizedTest
    @CsvSource({"OO9 NE,ALLIED", "CC1 W,GERMAN"})
    void fifteenTrenchHexesCountOnlyOnceTheyAreBroughtHome(String exit, Winner winner) {
        Play play = sortie("fe2b", "S15 E 2500m speed 5", Mission.Kind.PHOTO).flyStraight("tom", "tom", "tom");
        assertThat(play.battle().isOver()).isFalse();

        assertThat(play.restate("tom", exit).fly("tom", "F").result().winner()).isEqualTo(winner);
    }

    @Test
    void aRoadMustBePhotographedWhole() {
        Play play = sortie("fe2b", "K20 E 2500m speed 3", Mission.Kind.PHOTO, "K22 K23 K24")
                .flyStraight("tom");

        assertThat(play.restate("tom", "OO9 NE").fly("tom", "F").result().winner())
                .isEqualTo(Winner.GERMAN);
    }

    @Test
    void aDeadObserverTakesNoPhotographs() {
        Play play = sortie("fe2b", "S15 E 2500m speed 5 observer-killed", Mission.Kind.PHOTO)
                .flyStraight("tom");

        assertThat(progress(play)).isZero();
        assertThat(play.result().winner()).isEqualTo(Winner.GERMAN);
    }

    @ParameterizedTest(name = "{0} m, rolling {1} and {2}: {3}")
    @CsvSource({"250,1,2,ALLIED", "300,1,2,GERMAN", "300,2,2,ALLIED", "2500,5,5,GERMAN", "2500,5,6,ALLIED"})
    void bombsAreDroppedOnceAndCountAtOnce(int altitude, int one, int other, Winner winner) {
        Play play = sortie("fe2b", "K20 E speed 3 " + altitude + "m", Mission.Kind.BOMBING, "K22");

        assertThat(play.rolling(one, other).flyStraight("tom").result().winner())
                .isEqualTo(winner);
    }

    @ParameterizedTest(name = "{0} m, {1}, withheld: {2}")
    @CsvSource({"2550,FFFF,false", "100,FFRF,false", "100,FFFF,true"})
    void noBombsFallFromTooHighInATurnOrIfWithheld(int altitude, String path, boolean withhold) {
        Play play = sortie("fe2b", "K20 E speed 4 " + altitude + "m", Mission.Kind.BOMBING, "K22");

        assertThat(play.order(Order.Fly.of("tom", new Move(4, altitude, path)).withholding(withhold))
                        .events(MissionEvent.BombsDropped.class))
                .isEmpty();
    }

    @Test
    void strafingCountsEachHexOnceAndSpendsOneRoundAMove() {
        Play play = sortie("se5a", "S15 E 350m speed 4", Mission.Kind.STRAFING)
                .flyStraight("tom")
                .restate("tom", "S17")
                .flyStraight("tom");

        assertThat(progress(play)).isEqualTo(6);
        assertThat(play.aircraft("tom").guns().get(0).ammo()).isEqualTo(10);
        assertThat(progress(play.restate("tom", "400m").flyStraight("tom"))).isEqualTo(6);
    }

    @Test
    void strafingIsTheGunsShotForTheSegment() {
        Play play = skirmish()
                .allied("se5a", "S15 E 350m speed 4")
                .allied("se5a", "CC5 E speed 4")
                .german("albatros-d3", "S21 E 350m")
                .alliedMission(new Mission("job", Mission.Kind.STRAFING, List.of("tom"), List.of(), 9))
                .start()
                .flyStraight("tom");

        assertThat(play.refusal(new Order.Fire("tom", List.of(new Order.Aim(0, "hans")))))
                .isEqualTo("that gun has been strafing this move");
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource({"K20 500m,1", "K20 2000m,1", "K19 500m,0", "K20 450m,0", "K20 2050m,0"})
    void aSpotterEndsWithinThreeHexesBetween500And2000Metres(String line, int moves) {
        assertThat(progress(sortie("fe2b", line + " speed 3", Mission.Kind.SPOTTING, "K26")
                        .flyStraight("tom")))
                .isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource({"3,GERMAN", "4,ALLIED"})
    void spottingTakesFourMovesAndAFlightHome(int moves, Winner winner) {
        Play play = sortie("fe2b", "speed 3", Mission.Kind.SPOTTING, "K26");
        for (int i = 0; i < moves; i++) {
            play.restate("tom", "K20").flyStraight("tom");
        }

        assertThat(play.restate("tom", "OO9 NE").fly("tom", "F").result().winner())
                .isEqualTo(winner);
    }

    @Test
    void aSecretTargetIsHiddenUntilTheFirstWorkOnIt() {
        Play near = sortie("fe2b", "K16 speed 3", Mission.Kind.SPOTTING, "C5", "K25")
                .order(new Order.ChooseTarget("job", 1));
        Play far = sortie("fe2b", "K16 speed 3", Mission.Kind.SPOTTING, "C5", "K25");
        assertThat(far.refusal(new Order.ChooseTarget("job", 2))).isEqualTo("the mission has only 2 targets");
        far.order(new Order.ChooseTarget("job", 0));

        assertThat(near.flyStraight("tom").game().view(Side.GERMAN))
                .isEqualTo(far.flyStraight("tom").game().view(Side.GERMAN));
        assertThat(near.flyStraight("tom").log()).contains("T2 The Allied target is K25", "T2 Tom spots for the guns");
    }

    @Test
    void theSidesNavigatorPrefersThePathThatDoesTheWork() {
        Play play = sortie("sopwith-camel", "K20 E 100m speed 8", Mission.Kind.BOMBING, "L22");
        SideView view = play.game().view(Side.ALLIED);
        Navigator navigator = view.navigator(play.aircraft("tom"));
        Assignment assignment = view.assignments(play.aircraft("tom")).get(0);
        SpeedAndHeight speedAndHeight =
                navigator.envelope().speedAndHeight(8, 100).orThrow();
        Navigator idle = new Navigator(play.aircraft("tom"), play.battle().sky());
        ToLongFunction<Navigator> bombRuns = it -> it.endings(speedAndHeight).stream()
                .filter(end -> !assignment.workOn(it.plot(end.move()).orThrow()).isEmpty())
                .count();

        assertThat(bombRuns.applyAsLong(navigator)).isGreaterThan(bombRuns.applyAsLong(idle));
    }
}
