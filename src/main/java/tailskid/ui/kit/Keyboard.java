package tailskid.ui.kit;

import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import tailskid.common.OperatingSystem;

/**
 * Turns what JavaFX reports into the game's keys, on any system and layout. A key means what it types: any digit is a
 * {@code DIGIT}, "+" and "=" are {@code PLUS}, "-" is {@code MINUS} and "?" is {@code HELP}.
 */
public record Keyboard(OperatingSystem system) {
    public static final Keyboard CURRENT = new Keyboard(OperatingSystem.current());

    private static final String CYRILLIC = "йцукенгшщзфывапролдячсмить";
    /** The letters that share their keys. */
    private static final String LATIN = "qwertyuiopasdfghjklzxcvbnm";

    /** The game's key, as a press, for an event with no modifier but Shift. Give it both pressed and typed events. */
    public Optional<KeyEvent> plain(KeyEvent event) {
        if (!isPlain(event)) {
            return Optional.empty();
        }
        return (event.getEventType() == KeyEvent.KEY_TYPED ? typed(event) : pressed(event))
                .map(code -> press(event, code));
    }

    /** The game's key for a press with Ctrl, or Cmd on a Mac. Windows reports AltGr as Ctrl and Alt, which is none. */
    public Optional<KeyEvent> shortcut(KeyEvent event) {
        boolean held = event.isMetaDown() == isMac() && event.isControlDown() != isMac() && !event.isAltDown();
        return held && event.getEventType() == KeyEvent.KEY_PRESSED
                ? Optional.of(press(event, letterOrCode(event)))
                : Optional.empty();
    }

    /** A Mac keeps F11 for showing the desktop. */
    public boolean togglesFullScreen(KeyEvent press) {
        return isMac()
                ? press.isControlDown() && press.isMetaDown() && letterOrCode(press) == KeyCode.F
                : isPlain(press) && press.getCode() == KeyCode.F11;
    }

    public String fullScreenName() {
        return isMac() ? "Ctrl+Cmd+F" : "F11";
    }

    /** "Ctrl+S", or "Cmd+S" on a Mac. */
    public String shortcutName(KeyCode key) {
        return (isMac() ? "Cmd+" : "Ctrl+") + key.getName();
    }

    /** Whether no modifier but Shift is held. */
    public static boolean isPlain(KeyEvent event) {
        return !event.isControlDown() && !event.isMetaDown() && !event.isAltDown();
    }

    private boolean isMac() {
        return system == OperatingSystem.MAC;
    }

    /** Windows leaves Shift out of a press's text, so a shifted sign is known only once it is typed. */
    private static Optional<KeyCode> typed(KeyEvent event) {
        return event.isShiftDown() ? sign(event.getCharacter()) : Optional.empty();
    }

    private static Optional<KeyCode> pressed(KeyEvent event) {
        Optional<KeyCode> signOfKey = sign(event.getCode());
        if (event.isShiftDown()) {
            return signOfKey.isPresent() ? Optional.empty() : Optional.of(letterOrCode(event));
        }
        return sign(event.getText()).or(() -> signOfKey).or(() -> Optional.of(letterOrCode(event)));
    }

    private static Optional<KeyCode> sign(String text) {
        return switch (text) {
            case "+", "=" -> Optional.of(KeyCode.PLUS);
            case "-" -> Optional.of(KeyCode.MINUS);
            case "?" -> Optional.of(KeyCode.HELP);
            default -> text.matches("[0-9]") ? Optional.of(KeyCode.valueOf("DIGIT" + text)) : Optional.empty();
        };
    }

    private static Optional<KeyCode> sign(KeyCode code) {
        return switch (code) {
            case PLUS, ADD, EQUALS -> Optional.of(KeyCode.PLUS);
            case MINUS, SUBTRACT -> Optional.of(KeyCode.MINUS);
            default -> code.isDigitKey() ? sign(code.name().replaceAll("\\D", "")) : Optional.empty();
        };
    }

    /** Linux gives a Cyrillic letter no code; the other systems give it that of the Latin letter on its key. */
    private static KeyCode letterOrCode(KeyEvent event) {
        String text = event.getText().toLowerCase(Locale.ROOT);
        if (event.getCode() == KeyCode.UNDEFINED && text.length() == 1 && CYRILLIC.contains(text)) {
            return letter(String.valueOf(LATIN.charAt(CYRILLIC.indexOf(text))));
        }
        return text.matches("[a-z]") ? letter(text) : event.getCode();
    }

    private static KeyCode letter(String latin) {
        return KeyCode.valueOf(latin.toUpperCase(Locale.ROOT));
    }

    private static KeyEvent press(KeyEvent event, KeyCode code) {
        return new KeyEvent(
                event.getSource(),
                event.getTarget(),
                KeyEvent.KEY_PRESSED,
                "",
                "",
                code,
                event.isShiftDown(),
                event.isControlDown(),
                event.isAltDown(),
                event.isMetaDown());
    }
}
