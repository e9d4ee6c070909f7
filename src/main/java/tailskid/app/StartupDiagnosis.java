package tailskid.app;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tailskid.common.OperatingSystem;

/** Says why JavaFX did not start on a computer, and what to do about it. */
record StartupDiagnosis(String osName, String processor, Map<String, String> environment) {
    private static final Set<String> X86_64 = Set.of("amd64", "x86_64");
    private static final int DEEPEST_CAUSE = 20;

    static StartupDiagnosis ofThisComputer() {
        return new StartupDiagnosis(System.getProperty("os.name"), System.getProperty("os.arch"), System.getenv());
    }

    /** Follows "because". */
    String reason(Throwable failure) {
        Throwable root = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .reduce(failure, (outer, inner) -> inner);
        String words = Objects.requireNonNullElse(root.getMessage(), root.toString());
        return desktopFault(words)
                .or(this::unsupported)
                .or(() -> nativeFault(root, words))
                .orElse("JavaFX did not start: " + words + ".");
    }

    /** JavaFX tells these apart only by its words. */
    private Optional<String> desktopFault(String words) {
        if (words.contains("DISPLAY")) {
            return Optional.of(noDisplay());
        }
        return words.contains("glass GTK") || words.contains("libgtk-3")
                ? Optional.of("GTK 3 is not installed. Install it (libgtk-3-0 on Debian).")
                : Optional.empty();
    }

    private String noDisplay() {
        String display = environment.getOrDefault("DISPLAY", "");
        if (!display.isEmpty()) {
            return "the display " + display + " does not answer. Check DISPLAY, or start Tailskid from a desktop.";
        }
        return environment.containsKey("WAYLAND_DISPLAY")
                ? "this Wayland desktop has no X display. Turn on XWayland."
                : "there is no display. Start Tailskid from a desktop.";
    }

    private Optional<String> unsupported() {
        OperatingSystem system = OperatingSystem.of(osName);
        if (system == OperatingSystem.LINUX && !osName.equals("Linux")) {
            return Optional.of("JavaFX does not run on " + osName + ". Use Windows, macOS or Linux.");
        }
        if (system == OperatingSystem.MAC ? processor.equals("aarch64") : X86_64.contains(processor)) {
            return Optional.empty();
        }
        String advice = switch (system) {
            case WINDOWS -> "Use a Java for x64.";
            case MAC -> "On Apple silicon, use a Java for aarch64; on an Intel Mac, build Tailskid there.";
            case LINUX -> "Build Tailskid on this computer.";
        };
        return Optional.of("this copy has no JavaFX for " + osName + " on " + processor + ". " + advice);
    }

    /** When no drawing library loads, JavaFX drops the cause and says only that it has no toolkit. */
    private static Optional<String> nativeFault(Throwable root, String words) {
        return root instanceof LinkageError || words.contains("No toolkit found")
                ? Optional.of("JavaFX's native libraries are missing or cannot be loaded (" + words + "). Get a fresh"
                        + " copy of Tailskid, and check that programs may run from .openjfx in your home folder.")
                : Optional.empty();
    }
}
