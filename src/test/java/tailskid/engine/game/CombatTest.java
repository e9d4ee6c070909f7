package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Critical;
import tailskid.engine.aircraft.Damage;
import tailskid.engine.aircraft.GunState;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Status;
import tailskid.engine.rules.Shot;
import tailskid.testing.Play;
import tailskid.testing.Stock;

class CombatTest {
    /** Hans ends one hex behind Tom over German ground, where dice of 6 and 5 give 5 hits and a critical hit. */
    private static Play behind(String type, String line) {
        return skirmish()
                .german("albatros-d3", "K20 E speed 3")
                .allied(type, "K24 E speed 8 " + line)
                .start()
                .flyStraight("hans");
    }

    /** Tom fires from Hans's tail, and Hans turns about to meet him. */
    private static Play headOn() {
        return skirmish()
                .allied("nieuport-17", "T10 E speed 9")
                .german("albatros-d3", "T20 E speed 9")
                .start()
                .flyStraight("tom")
                .rolling(1, 1)
                .fire("tom", "hans")
                .fly("hans", "FFRRRFF");
    }

    @Test
    void aReversalMeetsThePursuerHeadOnAtRangeOne() {
        Play play = headOn();

        assertThat(play.aircraft("hans").position()).hasToString("T20, facing W, 1,500 m");
        assertThat(play.onlyShot().range()).isEqualTo(1);
        assertThat(play.battle().chanceOfJam(play.onlyShot())).isZero();
    }

    @ParameterizedTest
    @CsvSource({"2,true", "3,false"})
    void thePursuerWhoAnswersAReversalRisksAJam(int die, boolean jammed) {
        Play play = headOn().holdFire("hans");
        assertThat(play.battle().chanceOfJam(play.onlyShot())).isEqualTo(1 / 3.0);

        play.rolling(2, 2, die).fire("tom", "hans");

        assertThat(play.aircraft("hans").damage().hits()).isEqualTo(1);
        assertThat(play.aircraft("tom").guns().get(0))
                .extracting(GunState::jammed, GunState::ammo)
                .containsExactly(jammed, 8);
    }

    @Test
    void aGunThatRestedForASegmentRunsNoRisk() {
        Play play = headOn().holdFire("hans")
                .holdFire("tom")
                .restate("hans", "T30 E")
                .flyStraight("tom");

        assertThat(play.battle().chanceOfJam(play.onlyShot())).isZero();
    }

    @Test
    void anAircraftThatGoesDownStillReturnsFire() {
        Play play = headOn().restate("tom", "damage 8")
                .fire("hans", "tom")
                .rolling(3, 3, 4, 4, 6)
                .fire("tom", "hans");

        assertThat(play.aircraft("tom").status()).isEqualTo(Status.SHOT_DOWN);
        assertThat(play.aircraft("hans").damage().hits()).isEqualTo(2);
    }

    @ParameterizedTest(name = "{0} and {1}: {2}")
    @CsvSource({
        "1,2,ENGINE_STOPPED,5",
        "2,2,PILOT_WOUNDED,5",
        "2,3,CONTROLS_DAMAGED,5",
        "3,4,STRUTS_SHOT_AWAY,5",
        "4,4,ENGINE_DAMAGED,5",
        "4,5,GUNS_JAMMED,5",
        "5,5,LONGERON_CRACKED,7",
        "5,6,ENGINE_STOPPED,5"
    })
    void aCriticalHitIsMarkedOnThePad(int one, int other, Critical critical, int hits) {
        Aircraft tom = behind("spad-13", "")
                .rolling(6, 5, one, other)
                .fire("hans", "tom")
                .aircraft("tom");

        assertThat(tom.damage()).isEqualTo(new Damage(hits, List.of(critical), "hans"));
        assertThat(tom.crew().pilot() == Health.WOUNDED).isEqualTo(critical == Critical.PILOT_WOUNDED);
        assertThat(tom.guns().get(0).jammed()).isEqualTo(critical == Critical.GUNS_JAMMED);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "engine-stopped,1,2",
        "controls-damaged,2,3",
        "struts-shot-away,3,4",
        "engine-damaged,4,4",
        "guns-jammed,4,5",
        "ammo 0,4,5",
        "damage 0,3,3"
    })
    void aCriticalHitWithNothingToBreakIsOneMoreHit(String line, int one, int other) {
        Play play = behind("spad-13", line);
        List<Critical> before = play.aircraft("tom").damage().criticals();

        play.rolling(6, 5, one, other).fire("hans", "tom");

        assertThat(play.aircraft("tom").damage()).isEqualTo(new Damage(6, before, "hans"));
    }

    @ParameterizedTest(name = "{0}, {1} and {2}")
    @CsvSource({"damage 0,1,1", "damage 0,6,6", "pilot-wounded,2,2"})
    void aDeadPilotBringsTheAircraftDown(String line, int one, int other) {
        Aircraft tom = behind("spad-13", line)
                .rolling(6, 5, one, other)
                .fire("hans", "tom")
                .aircraft("tom");

        assertThat(tom.status()).isEqualTo(Status.SHOT_DOWN);
        assertThat(tom.crew().pilot()).isEqualTo(Health.KILLED);
    }

    @Test
    void aSixKillsTheObserverAndATwelveTheWholeCrew() {
        assertThat(behind("fe2b", "")
                        .rolling(6, 5, 3, 3)
                        .fire("hans", "tom")
                        .aircraft("tom")
                        .crew())
                .extracting(Crew::pilot, Crew::observer)
                .containsExactly(Health.UNHURT, Health.KILLED);
        assertThat(behind("fe2b", "")
                        .rolling(6, 5, 6, 6)
                        .fire("hans", "tom")
                        .aircraft("tom")
                        .crew())
                .extracting(Crew::pilot, Crew::observer)
                .containsExactly(Health.KILLED, Health.KILLED);
    }

    @Test
    void speedFallsAtOnceToWhatDamageAllows() {
        assertThat(behind("spad-13", "speed 11 damage 7")
                        .rolling(3, 3)
                        .fire("hans", "tom")
                        .aircraft("tom")
                        .speed())
                .isEqualTo(9);
        assertThat(behind("spad-13", "speed 11")
                        .rolling(6, 5, 1, 2)
                        .fire("hans", "tom")
                        .aircraft("tom")
                        .speed())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"3,KILLED,false", "4,WOUNDED,true", "5,WOUNDED,true", "6,UNHURT,true"})
    void aCrewShotDownOverEnemyGroundIsKilledOrCaptured(int die, Health fate, boolean captured) {
        Play play = behind("spad-13", "damage 12").rolling(3, 3, die).fire("hans", "tom");

        assertThat(play.aircraft("tom").crew())
                .extracting(Crew::pilot, Crew::captured, Crew::isPilotLost)
                .containsExactly(fate, captured, true);
        assertThat(play.battle().victories(play.aircraft("hans"))).containsExactly(play.aircraft("tom"));
    }

    @Test
    void aSurvivorInNoMansLandStaysFree() {
        Play play = skirmish()
                .german("albatros-d3", "U20 E speed 3")
                .allied("spad-13", "U24 E damage 13")
                .start();

        assertThat(play.flyStraight("hans")
                        .rolling(3, 3, 6)
                        .fire("hans", "tom")
                        .aircraft("tom")
                        .crew()
                        .isPilotLost())
                .isFalse();
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource({"K19 E,4,fritz,the most hits", "K19 E,3,hans,then the nearest", "O26 SW,3,fritz,then the first declared"
    })
    void theVictoryGoesTo(String fritz, int fritzsDice, String victor, String why) {
        Play play = skirmish()
                .german("albatros-d3", "K20 E speed 3")
                .german("albatros-d3", fritz + " speed 3")
                .allied("spad-13", "K24 E")
                .start();
        play.flyStraight("hans", "fritz").fire("fritz", "tom");

        play.rolling(fritzsDice, fritzsDice, 3, 3).fire("hans", "tom");

        assertThat(play.aircraft("tom").damage().lastHitBy()).as(why).isEqualTo(victor);
    }

    @Test
    void theLastToScoreTakesTheVictoryFromAnEarlierAttacker() {
        assertThat(behind("spad-13", "hit-by fritz")
                        .rolling(2, 2)
                        .fire("hans", "tom")
                        .aircraft("tom")
                        .damage()
                        .lastHitBy())
                .isEqualTo("hans");
        assertThat(behind("spad-13", "hit-by fritz")
                        .rolling(1, 1)
                        .fire("hans", "tom")
                        .aircraft("tom")
                        .damage()
                        .lastHitBy())
                .isEqualTo("fritz");
    }

    @Test
    void anObserverFiresOneGunInAStep() {
        Play play = skirmish()
                .allied("fe2b", "T20 E speed 3")
                .german("albatros-d3", "T25 E")
                .german("albatros-d3", "T20 W")
                .start()
                .flyStraight("tom");
        Order both = new Order.Fire("tom", List.of(new Order.Aim(0, "hans"), new Order.Aim(1, "fritz")));

        assertThat(play.shots()).extracting(Shot::target).containsExactly("hans", "fritz");
        assertThat(play.refusal(both)).isEqualTo("an observer fires one gun at one target in a step");
        assertThat(Volley.best(play.aircraft("tom"), play.shots(), shot -> 8 - shot.range()))
                .extracting(Shot::target)
                .containsExactly("hans");
    }

    @Test
    void theBasicLevelRollsNoCriticalHits() {
        Play play = skirmish()
                .under(Stock.BASIC)
                .german("albatros-d3", "K20 E speed 3")
                .allied("spad-13", "K24 E")
                .start();

        assertThat(play.flyStraight("hans")
                        .rolling(6, 6)
                        .fire("hans", "tom")
                        .aircraft("tom")
                        .damage())
                .isEqualTo(new Damage(6, List.of(), "hans"));
    }

    @Test
    void theLogGivesTheDiceAndTheReasons() {
        Play play = behind("spad-13", "ace").rolling(6, 6, 1, 1).fire("hans", "tom");

        assertThat(play.log())
                .containsExactly(
                        "T1 Hans flies to K23, facing E, 1,500 m (FFF at speed 3)",
                        "T1 Hans fires at Tom: [6][6] −1 −1 = 10 (Range −1, Target is an ace −1): 5 hits, critical",
                        "T1 Critical hit on Tom: [1][1] = 2: Pilot killed",
                        "T1 Tom is downed by Hans (Pilot killed): Shot down");
    }

    @Test
    void theLogTellsOfHeldFireReturnFireAndJams() {
        assertThat(headOn().holdFire("hans")
                        .rolling(1, 1, 1)
                        .fire("tom", "hans")
                        .log())
                .endsWith(
                        "T1 Hans holds fire",
                        "T1 Tom returns fire on Hans: [1][1] −1 = 1 (Range −1): Miss",
                        "T1 Tom fires a hot gun: [1] (jams on 2 or less): Jammed");
    }
}
