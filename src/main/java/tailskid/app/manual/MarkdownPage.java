package tailskid.app.manual;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import tailskid.common.UnhandledCase;
import tailskid.ui.kit.Parts;

/** Markdown set as JavaFX nodes: headings, paragraphs, lists, quotations, tables and code. */
final class MarkdownPage extends VBox {

    /** A heading that can be jumped to. */
    record Section(String title, int level, Node heading) {

        /** The name by which Markdown links to it. */
        String anchor() {
            return "#"
                    + title.toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\p{L}\\p{N} -]", "")
                            .replace(' ', '-');
        }
    }

    private static final int SHORT_ENTRY = 22;
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private final List<Section> sections = new ArrayList<>();
    private final Consumer<Section> onLink;

    MarkdownPage(String markdown, Consumer<Section> onLink) {
        this.onLink = onLink;
        getStyleClass().add("page");
        getChildren().addAll(blocks(PARSER.parse(markdown)));
    }

    List<Section> sections() {
        return sections;
    }

    private Node[] blocks(org.commonmark.node.Node parent) {
        return childrenOf(parent).map(this::block).toArray(Node[]::new);
    }

    private Node block(org.commonmark.node.Node block) {
        if (block instanceof Paragraph) {
            return flow(block);
        }
        if (block instanceof Heading heading) {
            return heading(heading);
        }
        if (block instanceof ListBlock list) {
            return list(list);
        }
        if (block instanceof TableBlock table) {
            return table(table);
        }
        if (block instanceof FencedCodeBlock code) {
            return Parts.paragraph(code.getLiteral().stripTrailing(), "code-block");
        }
        if (block instanceof IndentedCodeBlock code) {
            return Parts.paragraph(code.getLiteral().stripTrailing(), "code-block");
        }
        if (block instanceof BlockQuote) {
            return Parts.column("quotation", blocks(block));
        }
        if (block instanceof ThematicBreak || block instanceof HtmlBlock || block instanceof LinkReferenceDefinition) {
            return Parts.styled(new TextFlow(), "prose");
        }
        throw new UnhandledCase(block);
    }

    private Node heading(Heading heading) {
        String title = runs(heading).map(Text::getText).collect(Collectors.joining());
        Label label = Parts.paragraph(title, "heading", "level-" + heading.getLevel());
        sections.add(new Section(title, heading.getLevel(), label));
        return label;
    }

    private Node list(ListBlock list) {
        VBox items = Parts.column("items");
        childrenOf(list).forEach(item -> {
            String marker = marker(list, items.getChildren().size());
            VBox body = Parts.column("items", blocks(item));
            HBox.setHgrow(body, Priority.ALWAYS);
            items.getChildren().add(new HBox(Parts.label(marker, "item-marker"), body));
        });
        return items;
    }

    private static String marker(ListBlock list, int index) {
        if (list instanceof OrderedList ordered) {
            return (requireNonNullElse(ordered.getMarkerStartNumber(), 1) + index) + ".";
        }
        if (list instanceof BulletList) {
            return "•";
        }
        throw new UnhandledCase(list);
    }

    private Node table(TableBlock table) {
        GridPane grid = Parts.styled(new GridPane(), "figures-table");
        childrenOf(table)
                .flatMap(MarkdownPage::childrenOf)
                .forEach(row -> grid.addRow(
                        grid.getRowCount(),
                        childrenOf(row).map(cell -> cell((TableCell) cell)).toArray(Node[]::new)));
        return grid;
    }

    private Node cell(TableCell cell) {
        TextFlow flow = Parts.styled(flow(cell), "table-entry", cell.isHeader() ? "table-head" : "table-body");
        // A short entry keeps its line, and the long ones share what is left.
        if (runs(cell).mapToInt(run -> run.getText().length()).sum() <= SHORT_ENTRY) {
            flow.setMinWidth(USE_PREF_SIZE);
        }
        return flow;
    }

    private TextFlow flow(org.commonmark.node.Node block) {
        return Parts.styled(new TextFlow(runs(block).toArray(Node[]::new)), "prose");
    }

    private Stream<Text> runs(org.commonmark.node.Node parent) {
        return childrenOf(parent).flatMap(this::inline);
    }

    private Stream<Text> inline(org.commonmark.node.Node inline) {
        if (inline instanceof org.commonmark.node.Text text) {
            return run(text.getLiteral());
        }
        if (inline instanceof Code code) {
            return run(code.getLiteral()).map(run -> Parts.styled(run, "code"));
        }
        if (inline instanceof SoftLineBreak || inline instanceof HardLineBreak) {
            return run(inline instanceof SoftLineBreak ? " " : "\n");
        }
        if (inline instanceof Emphasis || inline instanceof StrongEmphasis) {
            return runs(inline).map(run -> Parts.styled(run, inline instanceof Emphasis ? "emphasis" : "strong"));
        }
        if (inline instanceof Link link) {
            return runs(link).map(run -> linked(run, link.getDestination()));
        }
        if (inline instanceof Image || inline instanceof HtmlInline) {
            return runs(inline);
        }
        throw new UnhandledCase(inline);
    }

    /** Only links within the page can be followed; any other stays plain text. */
    private Text linked(Text run, String destination) {
        if (!destination.startsWith("#")) {
            return run;
        }
        run.setOnMouseClicked(event -> sections.stream()
                .filter(section -> section.anchor().equals(destination))
                .findFirst()
                .ifPresent(onLink));
        return Parts.styled(run, "cross-reference");
    }

    private static Stream<Text> run(String words) {
        return Stream.of(Parts.styled(new Text(words), "text", "run"));
    }

    private static Stream<org.commonmark.node.Node> childrenOf(org.commonmark.node.Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, org.commonmark.node.Node::getNext);
    }
}
