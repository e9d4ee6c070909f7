package tailskid.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tailskid.common.OperatingSystem;

class KeyboardTest {
    private static final Keyboard MAC = new Keyboard(OperatingSystem.MAC);
    private static final Keyboard LINUX = new Keyboard(OperatingSystem.LINUX);

    /** The Linux rows are what a real window reported. The others follow JavaFX's sources. */
    @ParameterizedTest(name = "{0} {1}: {5} is {6}")
    @CsvSource(delimiter = '|', textBlock = """
            LINUX   | us | -     | DIGIT1    | 1 | 1 | DIGIT1
            LINUX   | us | Shift | DIGIT1    | ! | ! |
            LINUX   | us | -     | EQUALS    | = | = | PLUS
            LINUX   | us | Shift | EQUALS    | + | + | PLUS
            LINUX   | us | Shift | SLASH     | ? | ? | HELP
            LINUX   | us | -     | ADD       | + | + | PLUS
            LINUX   | us | -     | NUMPAD3   | 3 | 3 | DIGIT3
            LINUX   | fr | Shift | AMPERSAND | 1 | 1 | DIGIT1
            LINUX   | fr | Shift | UNDEFINED | 0 | 0 | DIGIT0
            LINUX   | fr | -     | MINUS     | - | - | MINUS
            LINUX   | fr | Shift | MINUS     | 6 | 6 | DIGIT6
            LINUX   | cz | -     | PLUS      | + | + | PLUS
            LINUX   | cz | Shift | PLUS      | 1 | 1 | DIGIT1
            LINUX   | cz | Shift | EQUALS    | % | % |
            LINUX   | ch | Shift | DIGIT1    | + | + | PLUS
            LINUX   | jp | Shift | SEMICOLON | + | + | PLUS
            LINUX   | jp | Shift | MINUS     | = | = | PLUS
            LINUX   | ru | -     | UNDEFINED | ц | ц | W
            LINUX   | ru | -     | UNDEFINED | Ы | Ы | S
            LINUX   | ru | -     | UNDEFINED | т | т | N
            LINUX   | ru | Shift | DIGIT7    | ? | ? | HELP
            WINDOWS | fr | -     | DIGIT1    | & | & | DIGIT1
            WINDOWS | fr | Shift | DIGIT1    | & | 1 | DIGIT1
            WINDOWS | fr | -     | DIGIT6    | - | - | MINUS
            WINDOWS | cz | -     | DIGIT1    | + | + | PLUS
            WINDOWS | cz | Shift | DIGIT1    | + | 1 | DIGIT1
            WINDOWS | ch | Shift | DIGIT1    | 1 | + | PLUS
            WINDOWS | jp | Shift | SEMICOLON | ; | + | PLUS
            WINDOWS | ru | -     | W         | ц | ц | W
            MAC     | fr | -     | DIGIT2    | é | é | DIGIT2
            MAC     | ch | Shift | DIGIT1    | + | + | PLUS
            MAC     | ru | -     | S         | ы | ы | S
            """)
    void aKeyMeansWhatItTypesAndActsOnce(
            OperatingSystem system,
            String layout,
            String held,
            KeyCode code,
            String text,
            String typed,
            KeyCode meant) {
        List<KeyCode> read = Stream.of(press(held, code, text), event(KeyEvent.KEY_TYPED, held, code, typed))
                .flatMap(event -> new Keyboard(system).plain(event).stream())
                .map(KeyEvent::getCode)
                .filter(key ->
                        key.isDigitKey() || key.isLetterKey() || key.name().matches("PLUS|MINUS|HELP"))
                .toList();

        assertThat(read).as(layout).isEqualTo(Stream.ofNullable(meant).toList());
    }

    @ParameterizedTest
    @EnumSource
    void noModifiedKeyIsAPlainOne(OperatingSystem system) {
        for (String held : List.of("Ctrl", "Cmd", "Alt", "Ctrl+Alt", "Ctrl+Shift", "Ctrl+Cmd")) {
            assertThat(new Keyboard(system).plain(press(held, KeyCode.S, "s"))).isEmpty();
            assertThat(new Keyboard(system).plain(event(KeyEvent.KEY_TYPED, held, KeyCode.DIGIT1, "1")))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"WINDOWS, Ctrl", "LINUX, Ctrl", "MAC, Cmd"})
    void aShortcutIsTheOneCombinationThatItsLabelNames(OperatingSystem system, String modifier) {
        Keyboard keyboard = new Keyboard(system);

        assertThat(keyboard.shortcutName(KeyCode.S)).isEqualTo(modifier + "+S");
        assertThat(Stream.of("", "Shift", "Ctrl", "Cmd", "Alt", "Ctrl+Alt", "Cmd+Alt", "Ctrl+Cmd")
                        .filter(held ->
                                keyboard.shortcut(press(held, KeyCode.S, "")).isPresent()))
                .containsExactly(modifier);
    }

    @Test
    void aShortcutWorksInCyrillicAndKeepsShift() {
        Optional<KeyEvent> redo = LINUX.shortcut(press("Ctrl+Shift", KeyCode.UNDEFINED, "Я"));

        assertThat(redo.filter(KeyEvent::isShiftDown).map(KeyEvent::getCode)).contains(KeyCode.Z);
    }

    @Test
    void aMacHasItsOwnKeyForFullScreen() {
        assertThat(MAC.fullScreenName()).isEqualTo("Ctrl+Cmd+F");
        assertThat(MAC.togglesFullScreen(press("Ctrl+Cmd", KeyCode.F, "f"))).isTrue();
        assertThat(MAC.togglesFullScreen(press("", KeyCode.F11, ""))).isFalse();
        assertThat(LINUX.fullScreenName()).isEqualTo("F11");
        assertThat(LINUX.togglesFullScreen(press("", KeyCode.F11, ""))).isTrue();
        assertThat(LINUX.togglesFullScreen(press("Ctrl", KeyCode.F11, ""))).isFalse();
    }

    private static KeyEvent press(String held, KeyCode code, String text) {
        return event(KeyEvent.KEY_PRESSED, held, code, text);
    }

    private static KeyEvent event(EventType<KeyEvent> type, String held, KeyCode code, String text) {
        return new KeyEvent(
                type,
                text,
                text,
                code,
                held.contains("Shift"),
                held.contains("Ctrl"),
                held.contains("Alt"),
                held.contains("Cmd"));
    }
}
