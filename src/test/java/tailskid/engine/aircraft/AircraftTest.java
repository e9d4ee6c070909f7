package tailskid.engine.aircraft;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Stock.type;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

class AircraftTest {
    private final AircraftType albatros = type("albatros-d3");
    private final AircraftType nieuport = type("nieuport-17");
    private final AircraftType camel = type("sopwith-camel");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        albatros-d3   | GERMAN 3-9 7 150 400 5500 11 1/2/5 1/2/5 FIXED TWIN 14
        fokker-dr1    | GERMAN 3-9 7 300 350 6100 11 0/2/4 0/1/3 FIXED TWIN 14
        fokker-d7     | GERMAN 3-10 8 250 500 6000 13 1/2/5 1/2/5 FIXED TWIN 14
        nieuport-17   | ALLIED 3-9 7 200 300 5300 9 0/2/5 0/2/5 FIXED SINGLE 10
        sopwith-camel | ALLIED 3-10 8 250 450 5800 12 1/3/6 0/1/3 FIXED TWIN 12
        se5a          | ALLIED 4-11 9 200 500 5200 13 1/3/6 1/3/6 FIXED TWIN 12
        spad-13       | ALLIED 4-11 9 200 550 6650 14 1/3/6 1/3/6 FIXED TWIN 12
        fe2b          | ALLIED 3-8 5 50 250 3350 12 1/3/7 1/3/7 NOSE SINGLE 10, REAR SINGLE 6
        """)
    void sideSpeedsClimbDiveCeilingDamageTurnsAndGuns(String id, String pad) {
        AircraftType it = type(id);
        String guns = it.guns().stream()
                .map(gun -> gun.mount() + " " + gun.type() + " " + gun.ammo())
                .collect(Collectors.joining(", "));

        assertThat("%s %s-%s %s %s %s %s %s %s %s %s"
                        .formatted(
                                it.side(),
                                it.minSpeed(),
                                it.maxSpeed(),
                                it.diveSpeed(),
                                it.maxClimb(),
                                it.maxDive(),
                                it.ceiling(),
                                it.damageCapacity(),
                                costs(it.maneuver().left()),
                                costs(it.maneuver().right()),
                                guns))
                .isEqualTo(pad);
    }

    @Test
    void theNieuportClimbsBetterAndTheAlbatrosDivesBetterAndLastsLonger() {
        assertThat(nieuport.maxClimb() - albatros.maxClimb()).isEqualTo(50);
        assertThat(albatros.maxDive() - nieuport.maxDive()).isEqualTo(100);
        assertThat(albatros.damageCapacity()).isGreaterThan(nieuport.damageCapacity());
        assertThat(ammo(albatros)).isGreaterThan(ammo(nieuport));
    }

    @Test
    void theCamelBeatsBothInClimbDiveAndCapacity() {
        assertThat(List.of(albatros, nieuport)).allSatisfy(other -> {
            assertThat(camel.maxClimb()).isGreaterThan(other.maxClimb());
            assertThat(camel.maxDive()).isGreaterThan(other.maxDive());
            assertThat(camel.damageCapacity()).isGreaterThan(other.damageCapacity());
        });
        assertThat(ammo(albatros) - ammo(camel)).isBetween(1, 2);
    }

    @Test
    void theCamelOutTurnsTheAlbatrosToTheRightButNotToTheLeft() {
        for (int hexsides = 1; hexsides <= 3; hexsides++) {
            assertThat(camel.maneuver().cost(hexsides))
                    .isLessThan(albatros.maneuver().cost(hexsides));
            assertThat(camel.maneuver().cost(-hexsides) - albatros.maneuver().cost(-hexsides))
                    .isBetween(0, 1);
        }
        assertThat(camel.maneuver().cost(-3)).isGreaterThan(albatros.maneuver().cost(-3));
    }

    @ParameterizedTest
    @CsvSource({"0,NONE,0", "4,NONE,0", "5,ACE,1", "9,ACE,1", "10,DOUBLE_ACE,2", "80,DOUBLE_ACE,2"})
    void fiveVictoriesMakeAnAceAndTenADoubleAce(int victories, Rank rank, int bonus) {
        assertThat(Rank.earnedBy(victories)).isEqualTo(rank);
        assertThat(rank.bonus()).isEqualTo(bonus);
    }

    @Test
    void aSecondWoundKills() {
        assertThat(Health.UNHURT.after(Health.WOUNDED)).isEqualTo(Health.WOUNDED);
        assertThat(Health.WOUNDED.after(Health.UNHURT)).isEqualTo(Health.WOUNDED);
        assertThat(Health.WOUNDED.after(Health.WOUNDED)).isEqualTo(Health.KILLED);
    }

    @ParameterizedTest
    @CsvSource({"FIXED,T25 T26", "NOSE,U25 T25 S25 V25 U26 T26 S26 R25", "REAR,U24 T23 S24 V23 U23 T22 S23 R23"})
    void fieldsOfFireWithinTwoHexesOfT24FacingEast(Mount mount, String field) {
        Hex hex = Hex.of("T24");

        assertThat(hex.within(2).stream()
                        .filter(target -> mount.covers(hex, Facing.E, target))
                        .map(Hex::toString))
                .containsExactlyInAnyOrder(field.split(" ", -1));
    }

    private static int ammo(AircraftType type) {
        return type.guns().get(0).ammo();
    }

    private static String costs(List<Integer> costs) {
        return costs.stream().map(String::valueOf).collect(Collectors.joining("/"));
    }
}
