package tailskid.feature.workshop.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import tailskid.app.WindowTestBase;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Silhouette;
import tailskid.feature.workshop.OwnAircraft;
import tailskid.session.Lineup;
import tailskid.testing.Stock;

class WorkshopWindowTest extends WindowTestBase {
    private static final String NAME = "Bréguet 14 \"Łódź\" / B2";

    @Test
    void designsSavesProvesAndFlies() {
        shrink();
        clickOn("#open-workshop");
        enter("#name", NAME);
        enter("#span", "wide");
        assertThat(textOf(".design-panel")).contains("Span must be a number");
        enter("#span", "8,2");
        enter("#power", "200");
        assertThat(textOf("#findings")).contains("Ahead of its time", "Choose a later year");
        assertThat(textOf("#wide-pad")).contains("130 → 200 hp", "▲ top");
        assertThat(clippedLabels()).isEmpty();
        clickOn("#figure-top-speed");
        assertThat(textOf("#dialog")).contains("150 of 200 hp");
        type(KeyCode.ESCAPE);

        clickOn("#save");
        assertThat(ownAircraft().aircraft()).extracting(AircraftType::name).containsExactly(NAME);

        clickOn("#opponents").clickOn("#untick").clickOn("#against-fokker-e3").clickOn("#use-ticked");
        choose("#games", "10 games");
        choose("#pilots", "Novices");
        clickOn("#prove");
        assertThat(textOf(".proving-panel")).contains("10 games each, novice pilots", "Fokker E.III", "faster by 2");
        assertThat(clippedLabels()).isEmpty();

        clickOn("#wings-triplane").clickOn("#test-fly");
        assertThat(table().battle().roster())
                .anyMatch(aircraft ->
                        aircraft.type().name().equals(NAME) && aircraft.type().outline() == Silhouette.TRIPLANE);
        assertThat(table().saved().origin()).isEqualTo("test-flight");
        settled(() -> interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))));
        assertThat(textOf("#dialog")).contains("Save your design?");
        clickOn("#cancel").type(KeyCode.ESCAPE).clickOn("#to-workshop");
        assertThat(textOf("#workshop")).contains("Not saved", NAME, "Fokker E.III");
    }

    @Test
    void theHangarImportsWithoutOverwritingAndDeletesAfterAsking() {
        AircraftType own = ownAircraft()
                .save(Stock.type("dh2").withId("mine"), OwnAircraft.OnClash.REPORT)
                .aircraft();
        pickedFile = home.resolve("shared.json");
        OwnAircraft.export(Stock.type("se5a").withId("mine"), pickedFile);
        shrink();
        clickOn("#open-hangar");
        assertThat(textOf(".exhibit")).contains("HAND-SET");

        clickOn("#import");
        assertThat(ownAircraft().aircraft()).containsExactly(own);
        clickOn("#keep-both").clickOn("#compare");
        assertThat(ownAircraft().aircraft()).hasSize(2);
        assertThat(textOf("#differences")).contains("▲ " + Stock.type("se5a").maxSpeed());
        assertThat(clippedLabels()).isEmpty();

        clickOn("#type-mine").clickOn("#delete").clickOn("#confirm-delete");
        assertThat(ownAircraft().aircraft()).extracting(AircraftType::id).containsExactly("mine-2");
    }

    @Test
    void aBriefingFliesAnyTypeInThePlaceOfAnother() {
        ownAircraft().save(Stock.type("dh2").withId("mine"), OwnAircraft.OnClash.REPORT);
        String flyer = Stock.VOSS.scenario().allied().aircraft().get(0).id();
        settled(() -> interact(() -> window.showBriefing(Stock.VOSS, Lineup.of(Stock.VOSS.scenario()))));

        choose("#type-" + flyer, "Airco DH.2 (hand-set)");
        assertThat(textOf(".forces")).contains("Airco DH.2 (hand-set)");
        clickOn("#begin");

        assertThat(table().battle().aircraft(flyer).type().id()).isEqualTo("mine");
    }

    @Test
    void aFlightContinuedAfterARestartLeadsBackToItsSavedDesign() {
        AircraftType own = ownAircraft()
                .save(Stock.type("dh2").withId("mine"), OwnAircraft.OnClash.REPORT)
                .aircraft();
        settled(() -> interact(() -> window.testFly(own, "test-flight")));
        type(KeyCode.ESCAPE).clickOn("#to-workshop");

        assertThat(textOf("#workshop")).contains(own.name());
    }

    @Test
    void closingAsksAboutANumberThatIsStillBeingTyped() {
        clickOn("#open-workshop").clickOn("#power");
        interact(() -> lookup("#power").queryTextInputControl().setText("123"));
        settled(() -> interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))));

        assertThat(textOf("#dialog")).contains("Save your design?");
        assertThat(textOf("#wide-pad")).contains("123 hp");
    }

    @Test
    void aFlightFromTheHangarLeadsBackToItsTypeWhichIsExportedOverNothing() throws IOException {
        Path old = Files.writeString(home.resolve("mine.json"), "precious");
        pickedFile = home.resolve("mine");
        clickOn("#open-hangar").type(KeyCode.DOWN);
        String chosen = textOf(".exhibit");
        clickOn("#test-fly").type(KeyCode.ESCAPE).clickOn("#to-hangar");
        assertThat(textOf(".exhibit")).isEqualTo(chosen);

        clickOn("#export").clickOn("#keep-both");
        assertThat(old).hasContent("precious");
        assertThat(home.resolve("mine-2.json")).exists();
    }

    private OwnAircraft ownAircraft() {
        return new OwnAircraft(Stock.libraryAt(home));
    }

    private void enter(String field, String text) {
        clickOn(field);
        interact(() -> lookup(field).queryTextInputControl().setText(text));
        type(KeyCode.ENTER);
    }

    private void choose(String id, String start) {
        settled(() -> interact(() -> {
            MenuButton menu = lookup(id).query();
            menu.show();
            menu.hide();
            menu.getItems().stream()
                    .filter(item -> item.getText().startsWith(start))
                    .findFirst()
                    .orElseThrow()
                    .fire();
        }));
    }
}
