package tailskid.app.manual;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.shell.Topic;

/** The rules, beside a list of their headings. */
public final class Manual extends HBox {

    private static final String SOURCE = "/docs/rules.md";

    private final MarkdownPage page = new MarkdownPage(read(), this::jumpTo);
    private final ScrollPane sheet = Parts.styled(Parts.scrolling(page), "paper", "sheet");

    public Manual(Runnable close) {
        VBox contents = Parts.column("contents");
        for (MarkdownPage.Section section : page.sections()) {
            Button entry =
                    Parts.button(section.title(), () -> jumpTo(section), "contents-entry", "level-" + section.level());
            entry.setWrapText(true);
            entry.setMinSize(0, USE_PREF_SIZE);
            contents.getChildren().add(entry);
        }
        ScrollPane list = Parts.scrolling(contents);
        VBox.setVgrow(list, Priority.ALWAYS);
        HBox.setHgrow(sheet, Priority.ALWAYS);
        sheet.setId("manual-sheet");
        sheet.setFocusTraversable(true);
        // The sheet comes first to get the focus, and with it the keys that scroll.
        getChildren()
                .addAll(
                        sheet,
                        Parts.column(
                                "manual-margin",
                                Parts.label("CONTENTS", "caps"),
                                list,
                                Parts.keyButton("Close", "Esc", close)));
        setId("manual");
        setMaxHeight(Double.MAX_VALUE);
        getStylesheets().add(Theme.sheet("manual"));
    }

    /** Scrolls to a topic. The manual must have been laid out. */
    public void turnTo(Topic topic) {
        jumpTo(page.sections().stream()
                .filter(section -> section.title().equals(topic.heading()))
                .findFirst()
                .orElseThrow());
    }

    private void jumpTo(MarkdownPage.Section section) {
        double hidden = page.getHeight() - sheet.getViewportBounds().getHeight();
        sheet.setVvalue(hidden > 0 ? Math.min(1, section.heading().getLayoutY() / hidden) : 0);
        sheet.requestFocus();
    }

    private static String read() {
        try (InputStream source = requireNonNull(Manual.class.getResourceAsStream(SOURCE), SOURCE)) {
            return new String(source.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
