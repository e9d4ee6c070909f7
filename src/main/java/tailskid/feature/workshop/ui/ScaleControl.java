package tailskid.feature.workshop.ui;

import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.common.Background;
import tailskid.common.Ruling;
import tailskid.feature.workshop.Change;
import tailskid.feature.workshop.Design;
import tailskid.feature.workshop.DrawingBoard;
import tailskid.feature.workshop.NextStep;
import tailskid.feature.workshop.Sketch;
import tailskid.feature.workshop.Slider;
import tailskid.feature.workshop.TypedNumber;
import tailskid.feature.workshop.Workshop;
import tailskid.ui.kit.Parts;

/** A number to slide or type, over the range usual for its year, with a hint of the next step on the pad. */
final class ScaleControl extends VBox {
    private final Bench bench;
    private final Slider scale;
    private final Background background;
    private final javafx.scene.control.Slider slider = new javafx.scene.control.Slider();
    private final Label hint = Parts.label("", "note", "hint");
    private final Region usual = Parts.styled(new Region(), "usual");
    private final Region filled = Parts.styled(new Region(), "filled");
    private final Region groove = Parts.styled(new Region(), "groove");
    private Slider.Range usualRange = new Slider.Range(0, 0);
    private boolean following;
    private boolean searching;

    ScaleControl(Bench bench, Slider scale, Background background) {
        this.bench = bench;
        this.scale = scale;
        this.background = background;
        Label complaint = Controls.complaint();
        NumberField field = new NumberField(
                bench,
                scale.label(),
                complaint,
                () -> Change.number(scale, value()) + " " + scale.unit(),
                this::read,
                direction -> Ruling.allow(at(Math.max(0, value() + direction * scale.notch()))));
        slider.setId(field.getId() + "-slider");
        slider.setAccessibleText(scale.label() + " in " + scale.unit());
        slider.setBlockIncrement(scale.notch());
        slider.valueProperty().addListener((property, old, value) -> {
            if (!following) {
                bench.edit(board -> board.change(scale, at(value.doubleValue())));
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> bench.board().endGesture());
        slider.focusedProperty().addListener(property -> bench.board().endGesture());
        hint.setId(field.getId() + "-hint");
        getStyleClass().add("scale");
        getChildren()
                .addAll(
                        Parts.row("control-caption", Parts.label(scale.label(), "medium"), Parts.spring(), field),
                        new Track(),
                        hint,
                        complaint);
        bench.follow(this::show);
    }

    private double value() {
        return scale.of(bench.design());
    }

    private Sketch at(double value) {
        return bench.sketch().with(scale.set(bench.design(), value));
    }

    private Ruling<Sketch> read(String text) {
        return TypedNumber.decimal(text, scale.unit()).stream()
                .mapToObj(value -> Ruling.allow(at(value)))
                .findFirst()
                .orElse(Ruling.refuse(
                        scale.label() + " must be a number, such as " + Change.number(scale, value()) + "."));
    }

    private void show() {
        Design design = bench.design();
        following = true;
        slider.setMin(scale.range(design).least());
        slider.setMax(scale.range(design).most());
        slider.setValue(value());
        following = false;
        usualRange = bench.board().workshop().usualRange(scale, design.year(), design.crew());
        slider.requestLayout();
        search();
    }

    /** The search builds the design at every notch, so it runs in the background, and one at a time. */
    private void search() {
        if (searching || bench.sketch().isHandSet()) {
            return;
        }
        searching = true;
        Design design = bench.design();
        Workshop workshop = bench.board().workshop();
        background.run(
                () -> DrawingBoard.hint(workshop, design, scale)
                        .map(NextStep::text)
                        .orElse(""),
                text -> {
                    searching = false;
                    hint.setText(text);
                    if (!design.equals(bench.design())) {
                        search();
                    }
                },
                () -> searching = false);
    }

    /** The slider, over a groove that is gold up to the thumb. */
    private final class Track extends Pane {
        private static final double THUMB = 16;

        Track() {
            super(groove, filled, usual, slider);
            getStyleClass().add("scale-track");
        }

        @Override
        protected double computePrefWidth(double height) {
            return 0;
        }

        @Override
        protected void layoutChildren() {
            slider.resizeRelocate(0, 0, getWidth(), THUMB);
            groove.resizeRelocate(0, THUMB / 2 - 2, getWidth(), 4);
            filled.resizeRelocate(0, THUMB / 2 - 2, x(slider.getValue()), 4);
            usual.resizeRelocate(x(usualRange.least()) - 1, THUMB, x(usualRange.most()) - x(usualRange.least()) + 2, 2);
        }

        private double x(double value) {
            double share = (value - slider.getMin()) / (slider.getMax() - slider.getMin());
            return THUMB / 2 + Math.max(0, Math.min(1, share)) * (getWidth() - THUMB);
        }
    }
}
