package tailskid.store.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.game.SavedGame;
import tailskid.store.json.FileException;
import tailskid.store.library.UserFolder;
import tailskid.testing.Samples;

class AutosavesTest {
    private static final SavedGame EARLY = Samples.raid(2);
    private static final SavedGame LATER = Samples.raid(3);
    private static final SavedGame LATEST = Samples.raid(4);

    @TempDir
    Path home;

    @Test
    void gamesAreListedNewestFirstUntilDeleted() throws IOException {
        Autosaves autosaves = window();
        autosaves.write("a", EARLY);
        autosaves.write("a", LATER);
        autosaves.write("b", LATEST);
        Files.setLastModifiedTime(home.resolve("autosaves/a.json"), FileTime.fromMillis(0));

        assertThat(window().ids()).containsExactly("b", "a");
        assertThat(window().newest(1).games()).extracting(Autosave::id).containsExactly("b");
        autosaves.delete("a");
        assertThat(games()).containsExactly(LATEST);
    }

    @Test
    void aDamagedOrMissingAutosaveFallsBackToTheOneBefore() throws IOException {
        Autosaves autosaves = window();
        autosaves.write("a", EARLY);
        autosaves.write("a", LATER);
        Path file = home.resolve("autosaves/a.json");
        Files.writeString(file, Files.readString(file).substring(0, 900));

        var next = window().newest(1);
        assertThat(next.games()).extracting(Autosave::game).containsExactly(EARLY);
        assertThat(next.problems()).singleElement().asString().contains("cut off");
        Files.delete(file);
        assertThat(games()).containsExactly(EARLY);
    }

    @Test
    void twoWindowsThatContinueOneGameEachKeepTheirOwn() {
        Autosaves first = window();
        Autosaves second = window();
        first.write("a", EARLY);
        second.write(second.newest(9).games().get(0).id(), LATER);
        first.write("a", LATEST);

        assertThat(games()).containsExactlyInAnyOrder(LATER, LATEST);
        assertThat(first.newest(9).games())
                .filteredOn(it -> it.id().equals("a"))
                .extracting(Autosave::game)
                .containsExactly(LATEST);
        first.delete("a");
        assertThat(games()).containsExactly(LATER);
    }

    @Test
    void anIdNeverBecomesAPathElsewhere() {
        assertThatThrownBy(() -> window().write("../a", EARLY)).isInstanceOf(FileException.class);
        assertThat(home).isEmptyDirectory();
    }

    private Autosaves window() {
        return new Autosaves(new UserFolder(home));
    }

    private List<SavedGame> games() {
        return window().newest(9).games().stream().map(Autosave::game).toList();
    }
}
