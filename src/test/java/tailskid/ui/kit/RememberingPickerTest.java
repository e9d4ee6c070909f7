package tailskid.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RememberingPickerTest {
    @TempDir
    Path home;

    private final List<Path> offered = new ArrayList<>();
    private Optional<Path> answer = Optional.empty();
    private final FilePicker picker = new RememberingPicker(new FilePicker() {
        @Override
        public Optional<Path> toOpen(String title, Path folder) {
            offered.add(folder);
            return answer;
        }

        @Override
        public Optional<Path> toSave(String title, Path suggestion) {
            return toOpen(title, suggestion);
        }
    });

    @Test
    void eachKindOfDialogReopensWhereItWasWhileThatFolderLasts() throws IOException {
        Path saves = home.resolve("saves");
        Path desktop = Files.createDirectory(home.resolve("desktop"));
        answer = Optional.of(desktop.resolve("mine.json"));
        picker.toSave("Save", saves.resolve("a.json"));
        answer = Optional.empty();
        picker.toOpen("Load", saves);
        picker.toSave("Save", saves.resolve("b.json"));
        picker.toOpen("Import", home);
        Files.delete(desktop);
        picker.toOpen("Load", saves);

        assertThat(offered).containsExactly(saves.resolve("a.json"), desktop, desktop.resolve("b.json"), home, saves);
    }
}
