package tailskid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Properties;
import java.util.function.BooleanSupplier;
import tailskid.common.Consoles;
import tailskid.common.OperatingSystem;

/**
 * Chooses the encoding of a standard stream. It is UTF-8, except on a Windows console, which has its own code page.
 *
 * @param properties the system properties
 * @param interactive whether a terminal is on both standard input and standard output
 */
record OutputEncoding(OperatingSystem system, Properties properties, BooleanSupplier interactive) {
    static OutputEncoding here() {
        return new OutputEncoding(OperatingSystem.current(), System.getProperties(), Consoles::hasTerminal);
    }

    /** @param stream "stdout" or "stderr" */
    Charset of(String stream) {
        return system == OperatingSystem.WINDOWS
                ? console(stream)
                        .filter(Charset::isSupported)
                        .map(Charset::forName)
                        .orElse(UTF_8)
                : UTF_8;
    }

    /** Java 17 names an encoding only for a console. Later ones always do, and give the native one when redirected. */
    private Optional<String> console(String stream) {
        return property("sun." + stream + ".encoding")
                .or(() -> property(stream + ".encoding")
                        .filter(name -> !name.equalsIgnoreCase(properties.getProperty("native.encoding"))
                                || interactive.getAsBoolean()));
    }

    private Optional<String> property(String name) {
        return Optional.ofNullable(properties.getProperty(name));
    }
}
