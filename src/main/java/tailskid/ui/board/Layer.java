package tailskid.ui.board;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;

/** Draws a value, and draws again only when the value changes. */
final class Layer<T> extends Group {
    private final Function<T, List<? extends Node>> painter;
    private T value;

    /** Starts with a value that draws nothing. */
    Layer(T blank, Function<T, List<? extends Node>> painter) {
        this.value = blank;
        this.painter = painter;
        setMouseTransparent(true);
    }

    static <E> Layer<List<E>> ofEach(Function<E, Node> painter) {
        return new Layer<>(List.of(), items -> items.stream().map(painter).toList());
    }

    T value() {
        return value;
    }

    void show(T newValue) {
        if (!newValue.equals(value)) {
            value = newValue;
            getChildren().setAll(painter.apply(newValue));
        }
    }
}
