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
import tailskid.game.Game;

class ArchitectureTest {
    /** Each package may use those before it, except as the tests below narrow that. */
    static final List<String> LAYERS = List.of(
            "map",
            "aircraft",
            "rules",
            "game",
            "pilot",
            "analysis",
            "workshop",
            "campaign",
            "files",
            "table",
            "ui",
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
        forbid(layer, packages(LAYERS.subList(LAYERS.indexOf(layer) + 1, LAYERS.size())));
    }

    @Test
    void theWorkshopKnowsOnlyAircraft() {
        forbid("workshop", packages(List.of("rules", "game", "pilot", "analysis")));
    }

    @Test
    void theCampaignNeedsNoWorkshop() {
        forbid("campaign", packages(List.of("workshop")));
    }

    @ParameterizedTest
    @CsvSource({"files,com.fasterxml..", "files,tools.jackson..", "ui,javafx.."})
    void onlyOnePackageUsesALibrary(String layer, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage("tailskid." + layer + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void pilotsAndScreensNeverSeeTheWholeTruth() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(List.of("pilot", "ui")))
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
