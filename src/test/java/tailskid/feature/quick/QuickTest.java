package tailskid.feature.quick;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.store.library.Fleet;
import tailskid.store.library.Library;
import tailskid.testing.Stock;

class QuickTest {

    private final Fleet fleet = new Fleet(Library.stock().aircraft());

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"42|42", "' 123 456 '|123456", "1,917|1917", "0|0", "''|999999"})
    void aSeedIsReadAsPeopleTypeIt(String typed, long seed) {
        assertThat(Seeds.read(typed, () -> Seeds.shortened(-1)).orThrow()).isEqualTo(seed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"camel", "-3", "1.5", "9999999999999999999"})
    void anythingElseIsRefused(String typed) {
        assertThat(Seeds.read(typed, () -> 1).refusal().orElseThrow()).contains("whole number");
    }

    @Test
    void aHandSetTypeIsMarkedAndBelongsToEveryYear(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("rocket.json"), """
    {"format": 1, "id": "rocket", "name": "Rocket", "side": "allied", "minSpeed": 3, "maxSpeed": 20,
     "diveSpeed": 9, "maxClimb": 500, "maxDive": 500, "ceiling": 9000, "damageCapacity": 20, "handSet": true,
     "maneuver": {"left": [0, 1, 2], "right": [0, 1, 2]}, "guns": [{"mount": "fixed", "type": "twin", "ammo": 9}]}
    """);
        AircraftType rocket = Library.stock().aircraft(file.toString());

        assertThat(new Fleet(List.of(rocket, Stock.type("dh2")))
                        .inServiceBy(1916)
                        .of(Side.ALLIED))
                .extracting(AircraftType::markedName)
                .containsExactly(Stock.type("dh2").name(), "Rocket (hand-set)");
    }

    @Test
    void theYearLeavesOutLaterTypes() {
        assertThat(fleet.inServiceBy(1916).of(Side.GERMAN))
                .extracting(AircraftType::id)
                .startsWith("fokker-e3")
                .contains("albatros-d3")
                .doesNotContain("fokker-dr1", "nieuport-17");
    }
}
