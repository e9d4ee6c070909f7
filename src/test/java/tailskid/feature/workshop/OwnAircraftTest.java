package tailskid.feature.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.aircraft.AircraftType;
import tailskid.feature.workshop.OwnAircraft.OnClash;
import tailskid.feature.workshop.OwnAircraft.Outcome;
import tailskid.store.json.Disk;
import tailskid.store.json.FileException;
import tailskid.store.library.Library;
import tailskid.store.save.SaveFile;
import tailskid.testing.Samples;
import tailskid.testing.Stock;

class OwnAircraftTest {
    private static final String AWKWARD = "Bréguet 14 \"Łódź\" / B2";
    private static final Design KESTREL = Design.BLANK.named("kestrel", AWKWARD);
    private static final AircraftType PAD = Library.stock().aircraft("se5a").withId("kestrel");

    @TempDir
    Path home;

    @TempDir
    Path elsewhere;

    @Test
    void aSavedDesignJoinsTheLibraryAndCanBeShared() {
        assertThat(mine().save(KESTREL, OnClash.REPORT).outcome()).isEqualTo(Outcome.SAVED);
        mine().export("kestrel", elsewhere.resolve("gift.json"));
        OwnAircraft friend = new OwnAircraft(Stock.libraryAt(elsewhere));
        friend.importFile(elsewhere.resolve("gift.json"), OnClash.REPORT);

        assertThat(home.resolve("designs/kestrel.json")).exists();
        assertThat(Stock.libraryAt(home).aircraft())
                .last()
                .extracting(AircraftType::name, AircraftType::handSet)
                .containsExactly(AWKWARD, false);
        assertThat(friend.design("kestrel")).contains(KESTREL);
    }

    @Test
    void aHandSetPadStaysMarked() {
        mine().save(PAD, OnClash.REPORT);
        mine().export("kestrel", elsewhere.resolve("gift.json"));
        OwnAircraft.export(PAD, elsewhere.resolve("unsaved.json"));

        assertThat(mine().design("kestrel")).isEmpty();
        assertThat(Library.stock()
                        .aircraft(elsewhere.resolve("gift.json").toString())
                        .handSet())
                .isTrue();
        assertThat(elsewhere.resolve("unsaved.json")).hasSameTextualContentAs(elsewhere.resolve("gift.json"));
    }

    @Test
    void aSavedGameCarriesTheMark() {
        mine().save(Library.stock().aircraft("fe2b").withId("mine"), OnClash.REPORT);
        Disk.write(home.resolve("scenarios/raid.json"), Samples.edited(Samples.RAID, "fe2b", "mine"));
        Path save = elsewhere.resolve("game.json");

        SaveFile.write(save, Samples.played(Stock.libraryAt(home).setup("raid"), 1, 0));

        assertThat(SaveFile.read(save).record().setup().types())
                .filteredOn(AircraftType::handSet)
                .extracting(AircraftType::id)
                .containsExactly("mine");
    }

    @Test
    void aClashIsReportedUntilThePlayerChooses() {
        mine().save(KESTREL, OnClash.REPORT);

        assertThat(mine().save(PAD, OnClash.REPORT).outcome()).isEqualTo(Outcome.CLASHES_WITH_OWN);
        assertThat(mine().design("kestrel")).contains(KESTREL);
        assertThat(mine().save(KESTREL, OnClash.KEEP_BOTH).aircraft().id()).isEqualTo("kestrel-2");
        assertThat(mine().save(PAD, OnClash.REPLACE).outcome()).isEqualTo(Outcome.SAVED);
        assertThat(mine().aircraft()).hasSize(2).contains(PAD.asHandSet());
        assertThat(Stock.libraryAt(home).problems()).isEmpty();
    }

    @Test
    void aStockTypeIsNeverReplaced() {
        assertThat(mine().save(Workshop.withStockTypes().startFrom("se5a"), OnClash.REPLACE)
                        .outcome())
                .isEqualTo(Outcome.CLASHES_WITH_STOCK);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void anotherFileOfTheSameNameIsLeftAlone() {
        Disk.write(home.resolve("designs/kestrel.json"), "{ half-written");

        mine().save(KESTREL, OnClash.REPLACE);
        mine().save(KESTREL.withYear(1918), OnClash.REPLACE);

        assertThat(home.resolve("designs/kestrel.json")).hasContent("{ half-written");
        assertThat(mine().design("kestrel")).contains(KESTREL.withYear(1918));
    }

    @Test
    void nothingUnreadableIsWritten() {
        assertThatThrownBy(() -> mine().save(KESTREL.named("../up", "Up"), OnClash.REPORT))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("id");
        assertThatThrownBy(() -> mine().save(PAD.withId("a/b"), OnClash.REPORT)).isInstanceOf(FileException.class);
        assertThatThrownBy(() -> mine().save(Slider.POWER.set(KESTREL, 20), OnClash.REPORT))
                .hasMessageContaining("Add power");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void anyNameGivesAFreeId() {
        assertThat(Stream.of(AWKWARD, "../..", "Sopwith Camel", "飛燕", "x".repeat(200))
                        .map(mine()::freeId))
                .containsExactly("breguet-14-odz-b2", "design", "sopwith-camel-2", "design", "x".repeat(48));
    }

    private OwnAircraft mine() {
        return new OwnAircraft(Stock.libraryAt(home));
    }
}
