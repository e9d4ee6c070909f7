package tailskid.ui.kit;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** A person's colour and mark, by their place among the people at the table. The shapes differ, for colour-blind eyes. */
public final class PlayerMark {

    private static final List<String> SYMBOLS = List.of("●", "▲", "■", "◆", "★", "▼");

    private PlayerMark() {}

    /** The mark, in the person's colour. */
    public static Node of(int index) {
        return Parts.styled(new Region(), "player-mark", styleClass(index));
    }

    /** A style class that sets the looked-up colour {@code -player}. */
    public static String styleClass(int index) {
        return "player-" + (index % SYMBOLS.size() + 1);
    }

    /** The mark as text. */
    public static String symbol(int index) {
        return SYMBOLS.get(index % SYMBOLS.size());
    }
}
