package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tailskid.engine.scenario.Scenario;
import tailskid.testing.Melees;
import tailskid.testing.Stock;

class LiveriesTest {
    @Test
    void noTwoAircraftOfAnyScenarioShareAMarkUnlessOneReplacesTheOther() {
        for (Scenario scenario : Stock.LIBRARY.scenarios()) {
            Liveries liveries = Liveries.of(scenario, List.of());

            assertThat(scenario.flyers().stream().filter(flyer -> flyer.replaces() == null))
                    .extracting(flyer -> liveries.of(flyer.id()).mark())
                    .doesNotHaveDuplicates()
                    .allMatch(mark -> mark.length() == 1 || mark.length() == 2);
        }
    }

    @Test
    void aPersonsAircraftShareAColourAndTheComputersDoNot() {
        Table table = Melees.of(1, Stock.RULES);

        Liveries liveries =
                Liveries.of(table.battle().scenario(), table.seating().seats().subList(0, 1));

        assertThat(Stream.of("tom", "dick", "harry", "hans", "fritz", "kurt").map(liveries::of))
                .extracting(livery -> livery.mark() + livery.colour())
                .containsExactly("T0", "D0", "Ha0", "Hs0", "F1", "K2");
    }
}
