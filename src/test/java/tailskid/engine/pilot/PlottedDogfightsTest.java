package tailskid.engine.pilot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.game.Skill;

/** The shape of a dogfight under secret orders. It prints its figures; {@code -Dgames=400} gives the published ones. */
@Tag("sweep")
class PlottedDogfightsTest {

    private static final int GAMES = Integer.getInteger("games", 60);

    private static Dogfights printed(String title, Dogfights fights) {
        System.out.println(title + ": " + fights);
        return fights;
    }

    private static double wins(String type, Skill skill, Skill other) {
        return printed(type + ", " + skill + " against " + other, Dogfights.duels(type, skill, type, other, GAMES))
                .wins();
    }

    @ParameterizedTest
    @ValueSource(strings = {"albatros-d3", "spad-13", "sopwith-camel"})
    void eachLevelBeatsTheOneBelow(String type) {
        assertThat(wins(type, Skill.NOVICE, Skill.RANDOM)).isGreaterThanOrEqualTo(0.95);
        assertThat(wins(type, Skill.VETERAN, Skill.NOVICE)).isGreaterThanOrEqualTo(0.70);
        assertThat(wins(type, Skill.EXPERT, Skill.VETERAN)).isGreaterThanOrEqualTo(0.58);
    }

    @ParameterizedTest
    @ValueSource(strings = {"albatros-d3", "spad-13", "sopwith-camel"})
    void positionDecidesAFightBetweenEquals(String type) {
        Dogfights duels =
                printed(type + ", veterans", Dogfights.duels(type, Skill.VETERAN, type, Skill.VETERAN, GAMES));
        Dogfights pairs = printed(type + ", two a side", Dogfights.pairs(type, GAMES));
        Dogfights tailed = printed(type + ", on a tail", Dogfights.onATail(type, GAMES));

        assertThat(duels.draws()).isLessThan(0.15);
        assertThat(Arrays.stream(Aerobatic.values())
                        .mapToDouble(duels::plotsThatAre)
                        .sum())
                .isLessThan(0.20);
        assertThat(pairs.plotsWithAShot()).isBetween(0.25, 0.45);
        assertThat(pairs.hitsFromBehind()).isGreaterThanOrEqualTo(0.45);
        assertThat(tailed.wins()).isGreaterThanOrEqualTo(0.58);
    }

    @Test
    void theCamelClearlyBeatsTheAlbatros() {
        Dogfights duels = Dogfights.duels("sopwith-camel", Skill.VETERAN, "albatros-d3", Skill.VETERAN, GAMES);

        assertThat(printed("Camel against Albatros", duels).wins()).isGreaterThan(0.65);
    }
}
