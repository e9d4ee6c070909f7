package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.secretOrders;
import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.common.Lists;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.GroundFire;
import tailskid.engine.rules.Modifier;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Shot;
import tailskid.engine.scenario.Mission;
import tailskid.testing.Play;
import tailskid.testing.Skirmish;

class WeatherTest {
    private static Skirmish chase(String hans) {
        return secretOrders().german("albatros-d3", "T20 E " + hans).allied("se5a", "T22 E");
    }

    private static List<Shot> shotsOfHans(Play play) {
        return play.battle().shots(play.aircraft("hans"));
    }

    private static int glare(Shot shot) {
        return Modifier.total(Lists.filtered(
                shot.modifiers(),
                it -> it.reason() == Modifier.Reason.OUT_OF_THE_SUN || it.reason() == Modifier.Reason.INTO_THE_SUN));
    }

    @ParameterizedTest(name = "firing east from {1} at 1500m, with the sun {0}: {2}")
    @CsvSource({
        "W,1550m,1",
        "NW,1550m,1",
        "NE,1550m,0",
        "W,1500m,0",
        "W,1450m,0",
        "E,1450m,-2",
        "SE,1450m,-2",
        "E,1500m,0"
    })
    void theSunHelpsTheHigherAircraftOnItsSide(Facing sun, String height, int modifier) {
        assertThat(glare(shotsOfHans(chase(height).sun(sun).start()).get(0))).isEqualTo(modifier);
    }

    @ParameterizedTest
    @CsvSource({"E,-2", "W,0"})
    void theSunDazzlesGroundGuns(Facing sun, int modifier) {
        Play play = skirmish().allied("se5a", "K21").sun(sun).start();

        assertThat(GroundFire.in(play.battle().sky())
                        .aim(Hex.of("K20"), GunType.AA, play.aircraft("tom"))
                        .map(WeatherTest::glare))
                .contains(modifier);
    }

    @ParameterizedTest(name = "a cloud in {0} from {1} to {2} m: {3}")
    @CsvSource({"T20,1500,1600,0", "T22,1400,1500,0", "T21,1400,1600,1", "T22,1550,1600,1", "T22,1400,1450,1"})
    void thereIsNoShotOrTailIntoOrOutOfACloudButThereIsThroughOne(String hex, int base, int top, int count) {
        Play play = chase("").cloud(base, top, hex).start();

        assertThat(shotsOfHans(play)).hasSize(count);
        assertThat(play.battle().segment().plotting().tails()).hasSize(count);
    }

    @Test
    void aCloudHidesFromGroundGuns() {
        Play play = skirmish().allied("se5a", "K21").cloud(1500, 1500, "K21").start();

        assertThat(GroundFire.in(play.battle().sky()).aim(Hex.of("K20"), GunType.AA, play.aircraft("tom")))
                .isEmpty();
    }

    @ParameterizedTest(name = "{0} from 2500m, with cloud from {1} to {2} m: {3}")
    @CsvSource({
        "PHOTO,1000,1200,false",
        "PHOTO,2500,2600,false",
        "PHOTO,2550,2600,true",
        "BOMBING,2500,2600,false",
        "BOMBING,1000,1200,true"
    })
    void noWorkIsDoneInACloudAndNoPhotographTakenAboveOne(Mission.Kind kind, int base, int top, boolean worked) {
        Mission.Target target = new Mission.Target("a dump", List.of(Hex.of("K22")));
        Play play = skirmish()
                .allied("fe2b", "K20 E 2500m speed 3")
                .cloud(base, top, "K22")
                .alliedMission(new Mission("job", kind, List.of("tom"), List.of(target), null))
                .start();

        assertThat(play.flyStraight("tom").events(MissionEvent.class)).hasSize(worked ? 1 : 0);
    }

    @Test
    void aThirdTurnRunningInCloudLeavesByTheNearestEdge() {
        Play play = skirmish()
                .german("albatros-d3", "C10 E speed 3")
                .cloud(1500, 1500, "C13", "C16", "C22", "C25", "C28")
                .start();

        play.flyStraight("hans", "hans", "hans", "hans", "hans");
        assertThat(play.aircraft("hans").isFlying())
                .as("a turn in the clear starts the count again")
                .isTrue();
        assertThat(play.flyStraight("hans").log()).contains("T6 Hans loses the way in cloud");
        assertThat(play.aircraft("hans").status().isHome()).isTrue();
    }

    @Test
    void cloudsDriftAsAircraftAtTheirBaseDoAndBlowOffTheMap() {
        Play play = skirmish()
                .with(RuleOption.WIND)
                .german("albatros-d3", "C10 E speed 3")
                .cloud(800, 3000, "T20")
                .cloud(850, 900, "K20", "K48")
                .cloud(2050, 2100, "M20")
                .cloud(2050, 2100, "M47")
                .start();

        assertThat(play.rolling(3).flyStraight("hans").battle().sky().weather().clouds())
                .extracting(cloud -> cloud.hexes().toString())
                .containsExactly("[T20]", "[K21]", "[M22]");
    }
}
