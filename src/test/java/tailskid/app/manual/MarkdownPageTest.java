package tailskid.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

class MarkdownPageTest extends ApplicationTest {

    private static final String EVERY_CONSTRUCT = """
            # Title

            *soft* **loud** `code` [inside](#title) [outside][away] ![picture](map.png) <b>tagged</b>\\
            broken
            wrapped

            > quoted

            - bullet

            3. numbered

            | head |
            |---|
            | cell |

            ```
            fenced
            ```

                indented

            ---

            <div>html</div>

            [away]: other.md
            """;

    @Test
    void everyConstructOfMarkdownIsHandled() {
        interact(() -> {
            MarkdownPage page = new MarkdownPage(EVERY_CONSTRUCT, section -> {});

            assertThat(page.sections()).map(MarkdownPage.Section::title).containsExactly("Title");
            assertThat(words(page, ".emphasis")).containsExactly("soft");
            assertThat(words(page, ".strong")).containsExactly("loud");
            assertThat(words(page, ".cross-reference")).containsExactly("inside");
            assertThat(words(page, ".run")).contains("outside", "picture", "tagged", "quoted", "numbered", "cell");
        });
    }

    private static Stream<String> words(MarkdownPage page, String selector) {
        return page.lookupAll(selector).stream().map(run -> ((Text) run).getText());
    }
}
