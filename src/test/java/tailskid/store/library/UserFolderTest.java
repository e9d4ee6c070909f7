package tailskid.store.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.common.OperatingSystem;

class UserFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, /home/jo, OTHER, x, /home/jo/.local/share/tailskid",
        "Linux, /home/jo, XDG_DATA_HOME, /data, /data/tailskid",
        "Linux, /home/jo, XDG_DATA_HOME, '', /home/jo/.local/share/tailskid",
        "Linux, /home/jo, TAILSKID_HOME, ' ', /home/jo/.local/share/tailskid",
        "FreeBSD, /home/jo, OTHER, x, /home/jo/.local/share/tailskid",
        "Mac OS X, /Users/jo, XDG_DATA_HOME, /data, /Users/jo/Library/Application Support/Tailskid",
        "Mac OS X, /Users/jo, TAILSKID_HOME, /games, /games",
        "Windows 11, C:\\Users\\jo, APPDATA, D:\\Zoë, D:\\Zoë\\Tailskid\\data",
        "Windows 11, C:\\Users\\jo, OTHER, x, C:\\Users\\jo\\AppData\\Roaming\\Tailskid\\data",
        "Windows 11, C:\\Users\\jo, TAILSKID_HOME, E:\\games, E:\\games"
    })
    void isTheDocumentedFolder(String system, String userHome, String variable, String value, String folder) {
        assertThat(UserFolder.name(OperatingSystem.of(system), Map.of(variable, value), userHome))
                .isEqualTo(folder);
    }
}
