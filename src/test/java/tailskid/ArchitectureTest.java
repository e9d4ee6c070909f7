package tailskid;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import tailskid.engine.game.Game;

class ArchitectureTest {
    /** Each package may use those before it, except as the tests below narrow that. */
    static final List<String> LAYERS = List.of(
            "common",
            "engine.map",
            "engine.aircraft",
            "engine.rules",
            "engine.scenario",
            "engine.game",
            "engine.log",
            "engine.pilot",
            "engine.analysis",
            "store",
            "session",
            "ui",
            "feature",
            "app",
            "cli");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Game.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void everyClassIsInAKnownPackage() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(PRODUCT);
    }

    @ParameterizedTest
    @FieldSource("LAYERS")
    void aPackageUsesOnlyThoseBeforeIt(String layer) {
        // The shared words still name a crew, and the library and the shell still name the features.
        List<String> later = LAYERS.subList(LAYERS.indexOf(layer) + 1, LAYERS.size()).stream()
                .filter(other -> !(layer.equals("common") && other.equals("engine.aircraft")))
                .filter(other ->
                        !(other.equals("feature") && List.of("store", "ui").contains(layer)))
                .toList();
        forbid(layer, packages(later));
    }

    @Test
    void theCampaignNeedsNoWorkshop() {
        forbid("feature.campaign", packages(List.of("feature.workshop")));
    }

    @ParameterizedTest
    @CsvSource({"store,com.fasterxml..", "store,tools.jackson..", "ui feature.*.ui app,javafx.."})
    void onlyOnePackageUsesALibrary(String layer, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of(layer.split(" "))))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void pilotsAndScreensNeverSeeTheWholeTruth() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(List.of("engine.pilot", "ui", "feature.*.ui", "app")))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Game.class)
                .check(PRODUCT);
    }

    private static void forbid(String layer, String... others) {
        noClasses()
                .that()
                .resideInAPackage("tailskid." + layer + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .allowEmptyShould(true)
                .check(PRODUCT);
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "tailskid." + layer + "..").toArray(String[]::new);
    }
}
