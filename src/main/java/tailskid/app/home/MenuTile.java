package tailskid.app.home;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** A line of the home screen's menu. Its icon is drawn in a 40 px square, in two colours. */
enum MenuTile {
    DOGFIGHT(
            "Quick dogfight",
            "M20 17L23 20L20 24L28 32L24 36L16 28L10 32L12 35L10 37L3 30L5 28L8 30L12 24L4 16L8 12L16 20Z",
            "M24 16L22 14L24 11L18 5L21 2L27 8L32 4L30 2L32 0L38 6L36 8L34 6L30 11L36 17L33 20L27 14Z"),
    PRACTICE(
            "Balloon practice",
            "M1 13Q2 4 15 4Q25 4 31 10L39 5V21L31 16Q25 22 15 22Q2 22 1 13ZM8 22L9.5 22L16 31L22.5 22L24 22L17 32H15Z",
            "M12.5 32H19.5V39H12.5Z"),
    CAMPAIGN(
            "Campaign",
            "M6 4H34Q37 4 37 7V34Q37 37 34 37H6Q3 37 3 34V7Q3 4 6 4ZM5.5 14V34.5H34.5V14Z",
            "M9 17.5H14.5V23H9ZM17.2 17.5H22.8V23H17.2ZM25.5 17.5H31V23H25.5ZM9 26H14.5V31.5H9Z"),
    WORKSHOP("Workshop", "M3 4L36 37H3ZM9 19V31H21Z", "M20 8L24 4L38 18L39 23L34 22Z"),
    SCHOOL(
            "Flight school",
            "M4 2H6.5V39H4ZM8 5L17 6.3V18.7L8 20ZM25 7.5L32 8.5V16.5L25 17.5Z",
            "M17 6.3L25 7.5V17.5L17 18.7ZM32 8.5L39 9.5V15.5L32 16.5Z");

    private final String title;
    private final String outline;
    private final String accent;

    MenuTile(String title, String outline, String accent) {
        this.title = title;
        this.outline = outline;
        this.accent = accent;
    }

    Node tile(String detail, Runnable action) {
        return tile(detail, "", action);
    }

    /** A tile with a figure beside its title, such as "2 of 6". */
    Node tile(String detail, String progress, Runnable action) {
        Group icon = new Group(Drawing.path(outline, "icon-body"), Drawing.path(accent, "icon-accent"));
        HBox heading = Parts.row(
                "entry-heading",
                Parts.label(title, "heading"),
                Parts.spring(),
                Parts.label(progress, "strong", "entry-progress"));
        VBox words = Parts.column("entry-words", heading, Parts.label(detail, "quiet"));
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox tile = Parts.row("menu-entry", Parts.styled(new StackPane(icon), "entry-icon"), words);
        tile.setId("open-" + Parts.styleOf(this));
        return Parts.pressable(tile, title, action);
    }
}
