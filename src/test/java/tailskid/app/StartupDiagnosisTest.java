package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartupDiagnosisTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, OTHER, Unable to open DISPLAY, there is no display",
        "Linux, aarch64, OTHER, Unable to open DISPLAY, there is no display",
        "Linux, amd64, DISPLAY, Unable to open DISPLAY, the display :7 does not answer",
        "Linux, amd64, WAYLAND_DISPLAY, Unable to open DISPLAY, XWayland",
        "Linux, aarch64, DISPLAY, No toolkit found, no JavaFX for Linux on aarch64",
        "FreeBSD, amd64, DISPLAY, No toolkit found, does not run on FreeBSD",
        "Mac OS X, x86_64, OTHER, No toolkit found, use a Java for aarch64",
        "Windows 11, aarch64, OTHER, No toolkit found, Use a Java for x64",
        "Windows 10, x86, OTHER, No toolkit found, Use a Java for x64",
        "Windows 11, amd64, OTHER, No toolkit found, native libraries are missing",
        "Mac OS X, aarch64, OTHER, No toolkit found, native libraries are missing",
        "Windows 11, amd64, OTHER, Out of handles, JavaFX did not start: Out of handles"
    })
    void namesTheRealCause(String system, String processor, String variable, String fault, String reason) {
        Throwable failure = new RuntimeException(new UnsupportedOperationException(fault));

        assertThat(new StartupDiagnosis(system, processor, Map.of(variable, ":7")).reason(failure))
                .contains(reason)
                .doesNotContain("GTK");
    }

    @Test
    void blamesGtkOnlyWhenItIsGtk() {
        StartupDiagnosis linux = new StartupDiagnosis("Linux", "amd64", Map.of("DISPLAY", ":0"));

        assertThat(linux.reason(new UnsupportedOperationException("Unable to load glass GTK library.")))
                .startsWith("GTK 3 is not installed");
        assertThat(linux.reason(new UnsatisfiedLinkError("libXtst.so.6: cannot open shared object file")))
                .contains("native libraries", "libXtst.so.6")
                .doesNotContain("GTK");
    }
}
