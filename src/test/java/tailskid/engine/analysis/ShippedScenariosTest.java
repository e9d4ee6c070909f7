package tailskid.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Dice;
import tailskid.engine.game.Result;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.game.Verdict;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Sky;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Winner;
import tailskid.store.library.Library;

class ShippedScenariosTest {
    static Stream<String> ids() {
        return Library.stock().scenarios().stream().map(Scenario::id);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void theComputerPlaysItToOneOfItsOwnResults(String id) {
        Setup setup = Library.stock().setup(id);
        Scenario scenario = setup.scenario();
        for (List<RuleOption> options : List.of(List.<RuleOption>of(), List.of(RuleOption.values()))) {
            Rules rules = new Rules(setup.rules().tables(), scenario.level(), options);
            Playout.Finished game = new Playout(setup.with(rules), Skill.NOVICE, Skill.NOVICE, 1917).play();
            assertThat(game.turns()).isBetween(2, scenario.turnLimit());
            assertThat(scenario.victory())
                    .map(rule -> Result.judged(rule.winner(), rule.text()))
                    .contains(game.result());
        }
    }

    @ParameterizedTest
    @MethodSource("ids")
    void goingStraightHomeLeavesTheEnemyAWin(String id) {
        Battle opening = Battle.opening(Library.stock().setup(id));
        for (Side side : Side.values()) {
            Sky sky = opening.sky();
            for (Aircraft aircraft : sky.of(side)) {
                sky = sky.with(aircraft.with(Status.LEFT_FOR_HOME));
            }
            assertThat(new Verdict(opening.with(sky)).possibleWinners()).contains(Winner.of(side.enemy()));
        }
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void onDawnPatrolAKillAndARunForHomeLoses(Side runner) {
        Battle opening = Battle.opening(Library.stock().setup("dawn-patrol"));
        Sky sky = opening.sky().with(opening.sky().of(runner.enemy()).get(0).with(Status.SHOT_DOWN));
        assertThat(new Verdict(opening.with(sky)).asItStands().winner()).isEqualTo(Winner.of(runner));

        for (Aircraft aircraft : sky.of(runner)) {
            sky = sky.with(aircraft.with(Status.LEFT_FOR_HOME));
        }
        assertThat(new Verdict(opening.with(sky)).ifDecided().map(Result::winner))
                .contains(Winner.of(runner.enemy()));
    }

    @Test
    @Tag("sweep")
    void dawnPatrolIsEvenBetweenVeterans() {
        Setup setup = Library.stock().setup("dawn-patrol");
        List<Winner> decided = LongStream.range(0, 400)
                .mapToObj(game -> new Playout(setup, Skill.VETERAN, Skill.VETERAN, Dice.stream(1, game)).play())
                .map(game -> game.result().winner())
                .filter(winner -> winner != Winner.DRAW)
                .toList();

        assertThat(Collections.frequency(decided, Winner.ALLIED) / (double) decided.size())
                .isBetween(0.45, 0.55);
    }

    @Test
    void everyKindOfMissionIsFlownAndSomeTargetsAreSecret() {
        List<Mission> missions = Library.stock().scenarios().stream()
                .flatMap(scenario -> Stream.of(scenario.allied(), scenario.german()))
                .flatMap(force -> force.missions().stream())
                .toList();
        assertThat(missions).map(Mission::kind).contains(Mission.Kind.values());
        assertThat(missions).filteredOn(Mission::hasSecretTarget).hasSizeGreaterThanOrEqualTo(2);
    }
}
