package tailskid.feature.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.aircraft.Role;
import tailskid.engine.aircraft.Side;
import tailskid.testing.Stock;

class DrawingBoardTest {
    private static final String AWKWARD = "Bréguet 14 \"Łódź\" / B2";
    private static final AircraftType CAMEL = Stock.type("sopwith-camel");

    @TempDir
    Path home;

    OwnAircraft ownAircraft;
    DrawingBoard board;

    @BeforeEach
    void openACamel() {
        ownAircraft = new OwnAircraft(Stock.libraryAt(home));
        board = DrawingBoard.open(ownAircraft, CAMEL);
    }

    @Test
    void anUnchangedCamelHasTheCamelsPadAndNothingToLose() {
        assertThat(PadChange.between(CAMEL, board.lastPad())).isEmpty();
        assertThat(board.hasUnsavedWork()).isFalse();
    }

    @Test
    void aDragIsOneChangeToMarkAndToUndo() {
        List.of(150, 180, 200).forEach(this::slideTo);

        assertThat(board.lastChange().cause()).contains("130 → 200 hp");
        assertThat(board.lastChange().in(Figure.TOP_SPEED).orElseThrow().better())
                .isTrue();
        assertThat(board.lastChange().in(Figure.LOADED_WEIGHT).orElseThrow().better())
                .isFalse();
        board.undo();
        assertThat(board.hasUnsavedWork() || board.canUndo()).isFalse();
        board.redo();
        assertThat(board.design().engine().horsepower()).isEqualTo(200);
    }

    @Test
    void aRefusedDesignKeepsItsLastPadInView() {
        slideTo(20);

        assertThat(board.build().pad()).isEmpty();
        assertThat(board.lastPad().maxSpeed()).isEqualTo(CAMEL.maxSpeed());
        assertThatThrownBy(() -> board.save(OwnAircraft.OnClash.REPORT)).hasMessageContaining("Add power");
    }

    @Test
    void savingAgainReplacesOnlyWhatThisBoardSaved() {
        board.save(OwnAircraft.OnClash.REPORT);
        slideTo(150);
        AircraftType saved = board.save(OwnAircraft.OnClash.REPORT).aircraft();
        assertThat(ownAircraft.aircraft()).containsExactly(saved);

        ownAircraft.save(Stock.type("dh2").withId(saved.id()), OwnAircraft.OnClash.REPLACE);

        assertThat(board.save(OwnAircraft.OnClash.REPORT).outcome()).isEqualTo(OwnAircraft.Outcome.CLASHES_WITH_OWN);
    }

    @ParameterizedTest
    @CsvSource({"KEEP_BOTH, 2", "REPLACE, 1"})
    void aRenamedDesignReplacesItsOriginalOnlyIfToldTo(OwnAircraft.OnClash answer, int kept) {
        AircraftType original = board.save(OwnAircraft.OnClash.REPORT).aircraft();
        board = DrawingBoard.open(ownAircraft, original);
        board.change(board.sketch().named("Mark II"));

        assertThat(board.save(OwnAircraft.OnClash.REPORT).outcome()).isEqualTo(OwnAircraft.Outcome.RENAMED);
        assertThat(ownAircraft.aircraft()).containsExactly(original);
        board.save(answer);
        assertThat(board.save(OwnAircraft.OnClash.REPORT).outcome()).isEqualTo(OwnAircraft.Outcome.SAVED);
        assertThat(ownAircraft.aircraft())
                .extracting(AircraftType::name)
                .hasSize(kept)
                .containsOnlyOnce("Mark II");
    }

    @Test
    void anAwkwardNameSurvivesSaveImportAndPdf() throws IOException {
        board.change(board.sketch().named(AWKWARD));
        board.save(OwnAircraft.OnClash.REPORT);
        board.export(home.resolve("shared.json"));
        OwnAircraft friend = new OwnAircraft(Stock.libraryAt(home.resolve("friend")));
        friend.importFile(home.resolve("shared.json"), OwnAircraft.OnClash.REPORT);
        PadPdf.write(home.resolve("pad.pdf"), friend.aircraft().stream().findFirst());

        assertThat(friend.aircraft()).isEqualTo(ownAircraft.aircraft());
        try (PDDocument pdf = Loader.loadPDF(home.resolve("pad.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains(AWKWARD, "5,800 m", "6 | 3", "dive at 8 or less");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBlankPadAtItsLimitsCanBeSavedAndOpenedAgain(boolean greatest) {
        board.setHandSet(true);
        for (PadEntry entry : PadEntry.values()) {
            IntSummaryStatistics allowed = IntStream.rangeClosed(-1, 400)
                    .map(steps -> steps * entry.step())
                    .filter(value -> entry.set(CAMEL, value).isAllowed())
                    .summaryStatistics();
            board.change(board.sketch()
                    .withEntry(entry, greatest ? allowed.getMax() : allowed.getMin())
                    .orThrow());
            ownAircraft.save(board.lastPad(), OwnAircraft.OnClash.REPLACE);
        }

        AircraftType saved = ownAircraft.aircraft().get(0);

        assertThat(saved.handSet()).isTrue();
        assertThat(saved.maxSpeed()).isEqualTo(greatest ? 20 : 1);
        assertThat(DrawingBoard.open(ownAircraft, saved).lastPad()).isEqualTo(board.lastPad());
    }

    @Test
    void aRearGunComesAndGoesWithItsObserver() {
        Sketch armed = Sketch.BLANK.withGun(Mount.REAR, Optional.of(GunType.SINGLE));

        assertThat(armed.design().crew()).isEqualTo(2);
        assertThat(armed.withCrew(1)).isEqualTo(Sketch.BLANK);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"8,5|8.5|", "8.5 m|8.5|", "5,800|5.8|5800", "12|12|12", "NaN||", "-3||", "1e9||", "''||"})
    void numbersTakeAPointOrAComma(String text, Double decimal, Double whole) {
        assertThat(TypedNumber.decimal(text, "m").stream().boxed().findFirst()).isEqualTo(Optional.ofNullable(decimal));
        assertThat(TypedNumber.whole(text, "m").stream().boxed().findFirst()).isEqualTo(Optional.ofNullable(whole));
    }

    @Test
    void theLastVersionProvedBecomesThePreviousOne() {
        ProvingDesk desk = new ProvingDesk(board.origin());
        int alone = desk.begin(board.lastPad()).total();
        board.change(board.sketch().named("Only renamed"));
        assertThat(desk.isStale(board.lastPad())).isFalse();

        slideTo(200);

        assertThat(desk.isStale(board.lastPad())).isTrue();
        assertThat(desk.begin(board.lastPad()).total()).isEqualTo(2 * alone);
    }

    @Test
    void theCatalogueFiltersAndCompares() {
        Catalogue catalogue = new Catalogue(ownAircraft);

        catalogue.filter(Optional.of(Side.ALLIED), Optional.of(1915), Optional.of(Role.BOMBER));

        assertThat(catalogue.listed())
                .extracting(AircraftType::id)
                .contains("fe2b")
                .doesNotContain("dh4", "fokker-e3");
        assertThat(Catalogue.compare(CAMEL, Stock.type("fe2b")))
                .contains(
                        new Catalogue.Line(PadValue.MAX_SPEED, "10", "8", 1),
                        new Catalogue.Line(PadValue.DAMAGE, "12", "12", 0));
    }

    private void slideTo(int horsepower) {
        board.change(Slider.POWER, board.sketch().with(Slider.POWER.set(board.design(), horsepower)));
    }
}
