package tailskid.store.library;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import tailskid.common.OperatingSystem;
import tailskid.store.json.Disk;

/** Where a player's own files live. Folders are made when something is first written to them. */
public record UserFolder(Path home) {
    /** {@code TAILSKID_HOME} if that is set, and otherwise the platform's data folder. */
    public static UserFolder standard() {
        return new UserFolder(
                Disk.path(name(OperatingSystem.current(), System.getenv(), System.getProperty("user.home"))));
    }

    static String name(OperatingSystem system, Map<String, String> environment, String userHome) {
        return variable(environment, "TAILSKID_HOME").orElseGet(() -> switch (system) {
            case WINDOWS ->
                variable(environment, "APPDATA").orElse(userHome + "\\AppData\\Roaming") + "\\Tailskid\\data";
            case MAC -> userHome + "/Library/Application Support/Tailskid";
            case LINUX -> variable(environment, "XDG_DATA_HOME").orElse(userHome + "/.local/share") + "/tailskid";
        });
    }

    private static Optional<String> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    public Path aircraft() {
        return home.resolve("aircraft");
    }

    public Path scenarios() {
        return home.resolve("scenarios");
    }

    Path maps() {
        return home.resolve("maps");
    }

    public Path rules() {
        return home.resolve("rules");
    }

    public Path saves() {
        return home.resolve("saves");
    }

    public Path autosaves() {
        return home.resolve("autosaves");
    }
}
