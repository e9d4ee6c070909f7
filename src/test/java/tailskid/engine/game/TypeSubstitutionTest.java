package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.scenario.Flyer;
import tailskid.feature.workshop.PadEntry;
import tailskid.store.library.Library;
import tailskid.store.library.ScenarioFile;
import tailskid.testing.Stock;

class TypeSubstitutionTest {
    private static final Setup PHOTO = Library.stock().setup("photographs-for-arras");

    @Test
    void everyStartComesWithinTheNewTypesLimitsSoTheScenarioStaysValid() {
        AircraftType slow = PadEntry.MAX_SPEED
                .set(PadEntry.CEILING.set(Stock.type("dh2"), 100).orThrow(), 4)
                .orThrow();
        TypeSubstitution substitution = TypeSubstitution.of(Stock.VOSS);
        for (Flyer flyer : Stock.VOSS.scenario().flyers()) {
            substitution = substitution.with(flyer.id(), slow);
        }

        Setup setup = substitution.setup().orThrow();

        assertThat(setup.types()).containsExactly(slow);
        assertThat(setup.scenario().flyers()).allMatch(flyer -> flyer.start().altitude() == 100);
        assertThat(ScenarioFile.problems(setup.scenario(), setup.types(), Optional.empty(), Library.stock()))
                .isEmpty();
    }

    @Test
    void aTypeThatCannotDoTheWorkIsRefused() {
        AircraftType low = PadEntry.CEILING.set(Stock.type("re8"), 500).orThrow();

        assertThat(TypeSubstitution.of(PHOTO)
                        .with("fe2b", Stock.type("se5a"))
                        .setup()
                        .refusal()
                        .orElseThrow())
                .contains("two-seater");
        assertThat(TypeSubstitution.of(PHOTO)
                        .with("fe2b", low)
                        .setup()
                        .refusal()
                        .orElseThrow())
                .contains("a ceiling of");
    }

    @Test
    void aTypeWithAnothersIdLeavesThatOtherAlone() {
        Setup setup = TypeSubstitution.of(PHOTO)
                .with("nieuport", Stock.type("se5a").withId("fe2b"))
                .setup()
                .orThrow();

        assertThat(setup.scenario().allied().aircraft())
                .extracting(flyer -> setup.type(flyer.type()).name())
                .containsExactly("F.E.2b", "S.E.5a");
    }
}
