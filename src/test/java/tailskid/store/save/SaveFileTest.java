package tailskid.store.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tailskid.testing.Samples.edited;
import static tailskid.testing.Samples.problems;
import static tailskid.testing.Samples.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.game.Event;
import tailskid.engine.game.Game;
import tailskid.engine.game.Order;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.RuleOption;
import tailskid.store.json.FileException;
import tailskid.store.json.JsonBindings;
import tailskid.store.library.FileKind;
import tailskid.store.library.Library;
import tailskid.testing.Samples;

class SaveFileTest {
    @TempDir
    Path folder;

    @Test
    void aSaveMadeAtAnyPointReadsBackTheSame() {
        Setup raid = read(FileKind.SCENARIO, Samples.RAID);
        for (SavedGame whole : List.of(
                Samples.played(raid, 2, 200),
                Samples.played(raid.with(raid.rules().with(RuleOption.INITIATIVE)), Long.MIN_VALUE, 200),
                Samples.played(Library.stock().setup("luke-balloon-buster"), 3, 15))) {
            for (int orders = 0; orders <= whole.record().entries().size(); orders++) {
                SavedGame saved = new SavedGame(whole.record().upTo(orders), whole.seats());

                assertThat(read(FileKind.SAVE, SaveFile.text(saved))).isEqualTo(saved);
            }
        }
    }

    @Test
    void theTagsInSavesNeverChange() {
        assertThat(JsonBindings.tags(Order.class).map(tag -> tag.getName()))
                .containsExactlyInAnyOrder(
                        "place-guns", "choose-target", "enter", "stay-off", "fly", "fire", "concede");
        assertThat(JsonBindings.tags(Event.class).map(tag -> tag.getName()))
                .containsExactlyInAnyOrder("""
                guns-hidden target-chosen fire-declared gun-revealed positions-silent shot-rolled claimed critical-rolled
                jam-rolled balloon-destroyed entered stayed-off moved overdived flew-through-flames landing-tried crew-fell
                slowed sortie-ended positions-dug segment-began step-began initiative-rolled initiative-settled
                balloon-winched fireball-died wind-blew drifted game-ended target-sealed target-revealed work-done
                bombs-dropped""".split("\\s+"));
    }

    @Test
    void theFirstIllegalOrderIsNamedWithItsLine() {
        String text =
                SaveFile.text(Samples.raid(6)).replaceAll("\"move\": \\{\"speed\": \\d+", "\"move\": {\"speed\": 19");

        assertThat(problems(FileKind.SAVE, text)).singleElement().satisfies(problem -> {
            assertThat(problem.field()).isEqualTo("record.entries[2]");
            assertThat(problem.cause()).startsWith("order 3 (turn 1) breaks the rules");
            assertThat(text.lines().toList().get(problem.line() - 1)).contains("\"speed\": 19");
        });
    }

    @Test
    void anotherRevisionIsTakenOnTrustUnlessItIsNonsense() {
        SavedGame saved = Samples.raid(6);
        String old = edited(SaveFile.text(saved), "\"revision\": " + Game.RULES_REVISION, "\"revision\": 0");

        assertThat(read(FileKind.SAVE, old.replaceAll("\"move\": \\{\"speed\": \\d+", "\"move\": {\"speed\": 19"))
                        .record()
                        .game())
                .isEqualTo(saved.record().game());
        assertThat(problems(
                        FileKind.SAVE,
                        edited(old, "\"moved\", \"aircraft\": \"one\"", "\"moved\", \"aircraft\": \"nobody\"")))
                .singleElement()
                .asString()
                .contains("entries[2]", "cannot have happened");
        assertThat(problems(FileKind.SAVE, edited(old, "\"moved\", \"aircraft\": \"one\",", "\"moved\",")))
                .singleElement()
                .asString()
                .contains("entries[2].events[0]", "is missing");
    }

    @Test
    void everyAircraftNeedsASeat() {
        SavedGame saved = Samples.raid(0);

        assertThat(problems(
                        FileKind.SAVE,
                        SaveFile.text(
                                new SavedGame(saved.record(), saved.seats().subList(0, 1)))))
                .singleElement()
                .asString()
                .contains("each German aircraft");
    }

    @Test
    void aWriteLeavesOnlyTheFileAndAFailureSaysWhy() throws IOException {
        Path file = folder.resolve("new folder/game.json");
        SaveFile.write(file, Samples.raid(0));
        SaveFile.write(file, Samples.raid(3));

        assertThatThrownBy(() -> SaveFile.write(file.resolve("inside.json"), Samples.raid(0)))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("cannot be written");
        assertThat(SaveFile.read(file)).isEqualTo(Samples.raid(3));
        try (Stream<Path> files = Files.list(file.getParent())) {
            assertThat(files).containsExactly(file);
        }
    }
}
