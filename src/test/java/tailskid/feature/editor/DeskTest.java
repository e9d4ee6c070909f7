package tailskid.feature.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Scenario;
import tailskid.store.json.FileException;
import tailskid.store.library.AircraftFile;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;

class DeskTest {
    @TempDir
    Path home;

    @TempDir
    Path elsewhere;

    private Desk deskWith(String name) {
        Desk desk = new Desk(new UserFolder(home));
        desk.draft().change(Slots.NAME.set(desk.draft().scenario(), name));
        return desk;
    }

    @Test
    void everyShippedScenarioIsOpenedAndSavedWithTheSameMeaning() {
        Desk desk = new Desk(new UserFolder(home));
        for (Scenario shipped : Library.stock().scenarios()) {
            Draft draft = desk.open(shipped.id());
            draft.change(Slots.NAME.set(draft.scenario(), "Another name"));
            draft.change(Slots.NAME.set(draft.scenario(), shipped.name()));
            Path file = elsewhere.resolve("shared.json");
            desk.export(file);
            assertThat(Library.stock().setup(file.toString()))
                    .isEqualTo(Library.stock().setup(shipped.id()));

            assertThat(desk.clash()).contains(new Desk.Clash(shipped.name(), true));
            desk.saveACopy();
            Scenario copy = Library.at(home).setup(desk.id()).scenario();
            assertThat(copy.name()).isEqualTo(shipped.name() + " 2");
            assertThat(copy)
                    .usingRecursiveComparison()
                    .ignoringFields("id", "name")
                    .isEqualTo(shipped);
        }
    }

    @Test
    void aClashOfIdsIsToldAndEitherAnswerHolds() {
        Desk first = deskWith("Night raid");
        first.save();
        assertThat(first.clash()).isEmpty();
        assertThat(first.draft().hasUnsavedWork()).isFalse();

        Desk second = deskWith("NIGHT RAID!");
        assertThat(second.clash()).contains(new Desk.Clash("Night raid", false));
        second.saveACopy();
        deskWith("Night-raid").save();

        assertThat(Library.at(home).setup("night-raid").scenario().name()).isEqualTo("Night-raid");
        assertThat(Library.at(home).setup("night-raid-2").scenario().name()).isEqualTo("NIGHT RAID!");
    }

    @Test
    void savingGoesBackToTheSameFileAndSparesOthers() throws IOException {
        Path folder = Files.createDirectories(new UserFolder(home).scenarios());
        Path broken = Files.writeString(folder.resolve("raid.json"), "{");
        Desk desk = deskWith("Raid");
        desk.save();
        desk.draft().undo();
        desk.save();

        assertThat(broken).hasContent("{");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("raid.json", "raid-2.json");
        assertThat(Library.at(home).setup("raid").scenario().name()).isEqualTo("New scenario");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Bréguet 14 \"Łódź\" / B2|breguet-14-odz-b2", "../../up|up", "空戦|scenario", "CON|con-scenario"})
    void aNameStaysText(String name, String id) {
        deskWith(name).save();
        assertThat(home.resolve("scenarios").resolve(id + ".json")).exists();
        assertThat(Library.at(home).setup(id).scenario().name()).isEqualTo(name);
    }

    @Test
    void anExportCarriesItsOwnAircraftToAnotherLibrary() {
        AircraftType kestrel = Library.stock().aircraft("se5a").withId("kestrel");
        AircraftFile.write(new UserFolder(home).aircraft().resolve("kestrel.json"), kestrel);
        Desk author = deskWith("Trials");
        Draft draft = author.draft();
        draft.change(new AircraftPiece(Side.ALLIED, 0).type(draft).set(draft.scenario(), "kestrel"));
        Path file = home.resolve("shared.json");
        author.export(file);

        Desk friend = new Desk(new UserFolder(elsewhere));
        friend.importFrom(file);
        friend.save();

        assertThat(Library.at(elsewhere).setup("trials").type("kestrel")).isEqualTo(kestrel);
        assertThat(file).content().containsOnlyOnce("maxClimb");
    }

    @Test
    void nothingUnreadableIsWrittenAndABadImportKeepsTheDraft() throws IOException {
        Desk desk = deskWith(" ");
        Draft draft = desk.draft();
        Path bad = Files.writeString(elsewhere.resolve("bad.json"), "[1,");

        assertThatThrownBy(desk::save).isInstanceOf(FileException.class).hasMessageContaining("name");
        assertThatThrownBy(() -> desk.importFrom(bad))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("bad.json");
        assertThat(home).isEmptyDirectory();
        assertThat(desk.draft()).isSameAs(draft);
    }
}
