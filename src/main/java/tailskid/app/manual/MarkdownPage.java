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
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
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
        if (block instanceof Heading heading) {
            String title = runs(heading).map(Text::getText).collect(Collectors.joining());
            Label label = Parts.paragraph(title, "heading", "level-" + heading.getLevel());
            sections.add(new Section(title, heading.getLevel(), label));
            return label;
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
        return block instanceof BlockQuote ? Parts.column("quotation", blocks(block)) : flow(block);
    }

    private Node list(ListBlock list) {
        VBox items = Parts.column("items");
        childrenOf(list).forEach(item -> {
            String marker = list instanceof OrderedList ordered
                    ? (requireNonNullElse(ordered.getMarkerStartNumber(), 1)
                                    + items.getChildren().size()) + "."
                    : "•";
            VBox body = Parts.column("items", blocks(item));
            HBox.setHgrow(body, Priority.ALWAYS);
            items.getChildren().add(new HBox(Parts.label(marker, "item-marker"), body));
        });
        return items;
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

    private Stream<Text> runs(org.commonmark.node.Node inline) {
        if (inline instanceof org.commonmark.node.Text text) {
            return run(text.getLiteral());
        }
        if (inline instanceof Code code) {
            return run(code.getLiteral()).map(run -> Parts.styled(run, "code"));
        }
        if (inline instanceof SoftLineBreak || inline instanceof HardLineBreak) {
            return run(inline instanceof SoftLineBreak ? " " : "\n");
        }
        return childrenOf(inline).flatMap(this::runs).map(run -> dressed(run, inline));
    }

    private Text dressed(Text run, org.commonmark.node.Node span) {
        if (span instanceof Link link && link.getDestination().startsWith("#")) {
            run.setOnMouseClicked(event -> sections.stream()
                    .filter(section -> section.anchor().equals(link.getDestination()))
                    .findFirst()
                    .ifPresent(onLink));
            return Parts.styled(run, "cross-reference");
        }
        if (span instanceof StrongEmphasis || span instanceof Emphasis) {
            return Parts.styled(run, span instanceof Emphasis ? "emphasis" : "strong");
        }
        return run;
    }

    private static Stream<Text> run(String words) {
        return Stream.of(Parts.styled(new Text(words), "text", "run"));
    }

    private static Stream<org.commonmark.node.Node> childrenOf(org.commonmark.node.Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, org.commonmark.node.Node::getNext);
    }
}
