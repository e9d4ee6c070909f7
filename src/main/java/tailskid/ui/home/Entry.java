package tailskid.ui.home;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.ui.art.Drawing;
import tailskid.ui.theme.Parts;

/** A line of the home screen's menu. Its icon is drawn in a 40 px square, in two colours. */
enum Entry {
    DOGFIGHT(
            "Quick dogfight",
            "M20 17L23 20L20 24L28 32L24 36L16 28L10 32L12 35L10 37L3 30L5 28L8 30L12 24L4 16L8 12L16 20Z",
            "M24 16L22 14L24 11L18 5L21 2L27 8L32 4L30 2L32 0L38 6L36 8L34 6L30 11L36 17L33 20L27 14Z"),
    PRACTICE(
            "Balloon practice",
            "M1 13Q2 4 15 4Q25 4 31 10L39 5V21L31 16Q25 22 15 22Q2 22 1 13ZM8 22L9.5 22L16 31L22.5 22L24 22L17 32H15Z",
            "M12.5 32H19.5V39H12.5Z"),
    UNFINISHED(
            "Unfinished games",
            "M8 3H32V7H30Q30 16 23 20Q30 24 30 33H32V37H8V33H10Q10 24 17 20Q10 16 10 7H8Z",
            "M14 11H26Q25 16 20 18Q15 16 14 11ZM13 33Q14 27 20 25Q26 27 27 33Z"),
    EDITOR(
            "Scenario editor",
            "M20 2L36 11V29L20 38L4 29V11ZM20 7L8.5 13.5V26.5L20 33L31.5 26.5V13.5Z",
            "M14 26L15.5 19.5L33 2L38 7L20.5 24.5Z"),
    LOAD("Load game", "M2 7H15L19 11H34V16H9L2 32Z", "M11 19H40L33 34H4Z"),
    MANUAL("Manual", "M1 8Q11 4 19 9V35Q11 30 1 33ZM39 8Q29 4 21 9V35Q29 30 39 33Z", "M28 5H34V22L31 19L28 22Z"),
    PROBLEMS("Broken files", "M7 3H24L33 12V37H7Z", "M17 11H23L22 25H18ZM17.5 28H22.5V33H17.5Z");

    private final String title;
    private final String outline;
    private final String accent;

    Entry(String title, String outline, String accent) {
        this.title = title;
        this.outline = outline;
        this.accent = accent;
    }

    Node tile(String detail, Runnable action) {
        Group icon = new Group(Drawing.path(outline, "icon-body"), Drawing.path(accent, "icon-accent"));
        HBox tile = Parts.row(
                "menu-entry",
                Parts.styled(new StackPane(icon), "entry-icon"),
                new VBox(Parts.label(title, "heading"), Parts.label(detail, "quiet")));
        tile.setId("open-" + Parts.styleOf(this));
        return Parts.pressable(tile, title, action);
    }
}
