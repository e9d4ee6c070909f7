package tailskid.ui.pad;

import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import tailskid.ui.kit.Parts;

/** One part of the form, for a {@link Sheet}. It keeps its nodes from one reading to the next. */
public abstract class Section extends VBox {
    Section(String styleClass) {
        Parts.styled(this, "pad-section", styleClass);
        setMinWidth(0);
    }

    public abstract void show(Reading reading);

    /** A printed title, with a remark at the far end of its line. */
    static HBox caption(Label title, Label remark) {
        title.setMinWidth(USE_PREF_SIZE);
        return Parts.row("pad-caption", title, Parts.spring(), remark);
    }

    static Label title(String text) {
        return Parts.label(text, "pad-title");
    }

    static Label remark() {
        return Parts.label("", "pad-remark");
    }

    /** Replaces a tooltip only when its text changes, since a new one is costly. */
    static void explain(Node node, String text) {
        if (!text.equals(node.getAccessibleHelp())) {
            Parts.explained(node, text);
        }
    }

    /** Turns a CSS pseudo-class on or off. */
    static void mark(Node node, String state, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
    }

    /** Makes or drops nodes until there are so many, keeping the first ones. */
    static <T extends Node> void resize(Pane parent, List<T> nodes, int count, Supplier<T> maker) {
        while (nodes.size() > count) {
            parent.getChildren().remove(nodes.remove(nodes.size() - 1));
        }
        while (nodes.size() < count) {
            T node = maker.get();
            nodes.add(node);
            parent.getChildren().add(node);
        }
    }
}
