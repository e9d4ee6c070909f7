package tailskid.engine.pilot;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.engine.pilot.PilotFlights.decide;
import static tailskid.engine.pilot.PilotFlights.next;
import static tailskid.engine.pilot.PilotFlights.playOut;
import static tailskid.engine.pilot.PilotFlights.toTheDeath;
import static tailskid.testing.Skirmish.skirmish;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.MissionEvent;
import tailskid.engine.game.Order;
import tailskid.engine.game.Secrets;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Skill;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Ground;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Sky;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Play;
import tailskid.testing.Stock;

/** Positions with a known right answer. */
class TacticsTest {
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @EnumSource(names = {"NOVICE", "VETERAN", "EXPERT"})
    @interface AtEveryLevel {}

    @AtEveryLevel
    void takesTheFreeKill(Skill skill) {
        Play play = toTheDeath()
                .allied("sopwith-camel", "T20 E 1500m speed 9")
                .german("albatros-d3", "T28 E 1500m speed 4 damage 10")
                .start();

        next(play, skill);

        assertThat(play.onlyShot().range()).isEqualTo(1);
        assertThat(((Order.Fire) decide(play, skill)).aims()).containsExactly(new Order.Aim(0, "hans"));
    }

    @AtEveryLevel
    void comesBackToAFightThatHisWingmanIsIn(Skill skill) {
        Play play = toTheDeath()
                .german("fokker-dr1", "W36 E 2200m speed 7 double-ace")
                .allied("se5a", "CC32 E 2250m speed 11")
                .allied("se5a", "W46 NW 2200m speed 9")
                .start()
                .flyStraight("hans")
                .fire("hans", "dick");
        while (!(play.decision() instanceof Decision.Fly)) {
            next(play, skill);
        }

        next(play, skill);

        assertThat(play.aircraft("tom").hex().distanceTo(play.aircraft("hans").hex()))
                .isLessThanOrEqualTo(7);
    }

    @AtEveryLevel
    void declinesTheBalloonShotThatWouldTakeItsPilotToo(Skill skill) {
        Play play = balloonRaid("M11 E 800m speed 9").fly("tom", "FFFFFFFFF");

        assertThat(play.onlyShot().range()).isEqualTo(1);
        assertThat(((Order.Fire) decide(play, skill)).aims()).isEmpty();
    }

    @AtEveryLevel
    void burnsABalloonFromOutsideItsFireballAndFliesClear(Skill skill) {
        Play play = next(balloonRaid("M10 E 800m speed 9 double-ace"), skill);

        assertThat(play.aircraft("tom").hex().distanceTo(Hex.of("M21"))).isEqualTo(3);
        playOut(next(play.rolling(6, 6), skill), skill);
        assertThat(play.events(FlightEvent.FlewThroughFlames.class)).isEmpty();
        assertThat(play.result().winner()).isEqualTo(Winner.ALLIED);
    }

    @AtEveryLevel
    void turnsBeforeTheEdgeEvenWithAShotToBeHadFacingIt(Skill skill) {
        Play play = toTheDeath()
                .allied("se5a", "T45 E 1500m speed 11")
                .german("albatros-d3", "T48 W 1500m speed 9")
                .start();

        Position end = next(play, skill).aircraft("tom").position();

        assertThat(play.aircraft("tom").isFlying()).isTrue();
        assertThat(Stock.BOARD.contains(end.ahead())).isTrue();
    }

    @AtEveryLevel
    void escapesOnceTheObjectiveIsMet(Skill skill) {
        Play play = skirmish()
                .german("fokker-dr1", "F20 SE 1500m speed 9")
                .allied("se5a", "T20 E 1500m speed 9 damage 12")
                .allied("se5a", "F24 E 1500m speed 9")
                .wonBy(Winner.GERMAN, that(Condition.Fact.VICTORIES, "hans"), that(Condition.Fact.HOME, "hans"))
                .start();
        Aircraft victim = play.aircraft("tom");
        Sky sky = play.battle()
                .sky()
                .with(victim.with(Status.SHOT_DOWN).with(victim.damage().creditedTo("hans")));
        SideView scored = new SideView(Side.GERMAN, play.battle().with(sky), Secrets.NONE);

        assertThat(exitOf(Pilot.of(skill, 1).decide(scored, List.of("hans")), scored))
                .isEqualTo(Edge.SOUTH);
        assertThat(exitOf(decide(play, skill), scored)).isNull();
    }

    @AtEveryLevel
    void goesHomeWhenEmptyUnlessThatLosesTheGame(Skill skill) {
        String empty = "KK20 NE 1500m speed 9 ammo 0";
        Play withAFriend = toTheDeath()
                .allied("se5a", empty)
                .allied("se5a", "T20 E")
                .german("albatros-d3", "C20 E")
                .start();
        Play alone = toTheDeath()
                .allied("se5a", empty)
                .german("albatros-d3", "C20 E")
                .start();

        assertThat(next(withAFriend, skill).aircraft("tom").status()).isEqualTo(Status.LEFT_FOR_HOME);
        assertThat(next(alone, skill).aircraft("tom").isFlying()).isTrue();
    }

    @AtEveryLevel
    void glidesBackOverTheLinesToLand(Skill skill) {
        Play play = skirmish()
                .allied("se5a", "R20 E 600m speed 4 engine-stopped")
                .german("albatros-d3", "C40 E 4000m ammo 0")
                .wonBy(Winner.GERMAN, that(Condition.Fact.DOWNED, "tom"))
                .start();

        playOut(play, skill);

        assertThat(play.events(FlightEvent.LandingTried.class)).hasSize(1);
        assertThat(Stock.BOARD.groundAt(play.aircraft("tom").hex())).isEqualTo(Ground.ALLIED);
    }

    @ParameterizedTest
    @CsvSource({"PHOTO, fe2b, 2400", "BOMBING, fe2b, 1500", "STRAFING, sopwith-camel, 1500", "SPOTTING, fe2b, 2400"})
    void fliesEachMissionAndBringsTheWorkHome(Mission.Kind kind, String type, int altitude) {
        boolean trenches = kind == Mission.Kind.PHOTO || kind == Mission.Kind.STRAFING;
        List<Mission.Target> targets =
                trenches ? List.of() : List.of(new Mission.Target("the mill", List.of(Hex.of("M30"))));
        Play play = skirmish()
                .allied(type, "CC20 SE " + altitude + "m")
                .german("albatros-d3", "C40 E 4000m ammo 0")
                .alliedMission(new Mission("job", kind, List.of("tom"), targets, trenches ? 15 : null))
                .wonBy(Winner.ALLIED, that(Condition.Fact.MISSION_DONE, "job"), that(Condition.Fact.HOME, "tom"))
                .start();

        assertThat(playOut(play, Skill.NOVICE).result().winner()).isEqualTo(Winner.ALLIED);
        assertThat(play.events(MissionEvent.BombsDropped.class)).allMatch(bombs -> bombs.needed() <= 4);
    }

    @Test
    void aVeteranOffersOnlyALongShotWhereANoviceFliesIntoTheGuns() {
        Supplier<Play> approach = () -> toTheDeath()
                .allied("se5a", "T10 E 1500m speed 11")
                .german("albatros-d3", "T30 W 1500m speed 9")
                .start();

        assertThat(hitsToFear(next(approach.get(), Skill.NOVICE))).isGreaterThan(2);
        assertThat(hitsToFear(next(approach.get(), Skill.VETERAN))).isLessThan(1);
    }

    @Test
    void aHotGunIsRiskedForAKillButNotForALongShot() {
        assertThat(firesHot("T22 W 1500m speed 9 damage 10")).isTrue();
        assertThat(firesHot("T27 W 1500m speed 9")).isFalse();
    }

    private static boolean firesHot(String target) {
        Battle battle = toTheDeath()
                .allied("sopwith-camel", "T21 E 1500m steady")
                .german("albatros-d3", target)
                .start()
                .battle();
        Aircraft hot = battle.aircraft("tom")
                .withGun(0, gun -> gun.fired(battle.segment().number() - 1));
        SideView view = new SideView(Side.ALLIED, battle.with(battle.sky().with(hot)), Secrets.NONE);
        assertThat(view.battle().shots(hot)).hasSize(1);
        return !new ReasonedFlying(Foresight.REPLY)
                .fire(view, hot, view.battle().shots(hot))
                .isEmpty();
    }

    private static double hitsToFear(Play play) {
        Aircraft tom = play.aircraft("tom");
        return new Danger(play.battle(), tom)
                .at(tom.flight())
                .map(worst -> worst.odds().meanHits())
                .orElse(0.0);
    }

    private static Edge exitOf(Order order, SideView view) {
        Order.Fly fly = (Order.Fly) order;
        return view.navigator(view.battle().aircraft(fly.aircraft()))
                .plot(fly.move())
                .orThrow()
                .exit();
    }

    private static Play balloonRaid(String raider) {
        return skirmish()
                .allied("spad-13", raider)
                .german("albatros-d3", "C45 SW 4000m ammo 0")
                .germanBalloon("M21", 800)
                .wonBy(
                        Winner.ALLIED,
                        that(Condition.Fact.BALLOONS_DESTROYED, "german"),
                        that(Condition.Fact.HOME, "tom"))
                .start();
    }

    private static Condition that(Condition.Fact fact, String who) {
        return Condition.that(fact, who);
    }
}
