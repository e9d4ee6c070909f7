package tailskid.feature.workshop.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.common.Background;
import tailskid.common.Names;
import tailskid.engine.aircraft.Gun;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.aircraft.Side;
import tailskid.feature.workshop.Design;
import tailskid.feature.workshop.Engine;
import tailskid.feature.workshop.EngineType;
import tailskid.feature.workshop.Layout;
import tailskid.feature.workshop.Slider;
import tailskid.feature.workshop.Structure;
import tailskid.feature.workshop.Wings;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Insignia;

/** Every choice that a designer makes, on two pages, over the weight that they add up to. */
final class DesignPanel extends VBox {
    private static final List<String> WINGS = List.of("Monoplane", "Biplane", "Triplane");
    private static final List<String> CREWS = List.of("Pilot only", "Observer", "Three");

    private final Bench bench;
    private final Controls controls;
    private boolean loadPage;

    DesignPanel(Bench bench, Background background, Explanations explanations) {
        this.bench = bench;
        controls = new Controls(bench);
        VBox airframe = airframe(background);
        VBox typed = new BlankPadForm(controls);
        VBox load = load();
        Node weight = new WeightBar(bench, explanations);
        Node pages = Parts.styled(
                controls.segments(
                        "Page",
                        List.of(false, true),
                        second -> second ? "Crew and load" : "Performance",
                        () -> loadPage,
                        second -> bench.edit(board -> loadPage = second)),
                "pages");
        ScrollPane page = Parts.scrolling(Parts.column("design-page", airframe, typed, load));
        setVgrow(page, Priority.ALWAYS);
        getStyleClass().addAll("shop-panel", "design-panel");
        getChildren()
                .addAll(
                        Parts.column(
                                "design-head",
                                name(),
                                controls.segments(
                                        "Year",
                                        List.of(1914, 1915, 1916, 1917, 1918),
                                        String::valueOf,
                                        () -> design().year(),
                                        year -> bench.change(design().withYear(year))),
                                controls.segments(
                                        "Mode",
                                        List.of(false, true),
                                        handSet -> handSet ? "Blank pad" : "Engineering",
                                        () -> bench.sketch().isHandSet(),
                                        handSet -> bench.edit(board -> board.setHandSet(handSet))),
                                pages),
                        page,
                        weight);
        bench.follow(() -> {
            boolean handSet = bench.sketch().isHandSet();
            Parts.show(airframe, !loadPage && !handSet);
            Parts.show(typed, !loadPage && handSet);
            Parts.show(load, loadPage);
            Parts.show(weight, !handSet);
        });
    }

    private Design design() {
        return bench.design();
    }

    private Node name() {
        TextField name = Parts.named("name", new TextField(design().name()));
        name.setAccessibleText("Name");
        name.setTextFormatter(new TextFormatter<>(typed -> Names.fits(typed.getControlNewText()) ? typed : null));
        name.textProperty().addListener((property, old, text) -> {
            if (!bench.sketch().named(text).equals(bench.sketch())) {
                bench.edit(board -> board.change(name, bench.sketch().named(text)));
            }
        });
        name.focusedProperty().addListener((property, old, focused) -> {
            bench.board().endGesture();
            Platform.runLater(focused ? name::selectAll : name::deselect);
        });
        HBox.setHgrow(name, Priority.ALWAYS);
        MenuButton side = Parts.named("side", new MenuButton());
        side.setMinWidth(USE_PREF_SIZE);
        side.setAccessibleHelp("Side");
        for (Side choice : Side.values()) {
            side.getItems().add(Menus.item(choice.adjective(), () -> bench.change(design().with(choice))));
        }
        side.textProperty().addListener(text -> side.setGraphic(Insignia.badge(design().side(), 14)));
        bench.follow(() -> {
            if (!bench.sketch().named(name.getText()).equals(bench.sketch())) {
                name.setText(design().name());
            }
            side.setText(design().side().adjective());
        });
        return Parts.row("name-line", name, side);
    }

    private VBox airframe(Background background) {
        Supplier<Engine> engine = () -> design().engine();
        VBox type = controls.choice(
                "Engine",
                "",
                List.of(EngineType.values()),
                Controls::word,
                () -> engine.get().type(),
                choice -> bench.change(design().with(new Engine(
                        choice, engine.get().horsepower(), engine.get().count()))));
        Label trait = Parts.label("", "note");
        ((HBox) type.getChildren().get(0)).getChildren().add(trait);
        bench.follow(() -> trait.setText(
                switch (engine.get().type()) {
                    case ROTARY -> "light; torque helps right turns";
                    case INLINE -> "heavy, but takes punishment";
                    case VEE -> "the most power";
                }));
        HBox count = controls.segments(
                "Engines",
                List.of(1, 2, 3, 4, 5, 6),
                String::valueOf,
                () -> engine.get().count(),
                choice -> bench.change(design().with(
                                new Engine(engine.get().type(), engine.get().horsepower(), choice))));
        HBox.setHgrow(count, Priority.ALWAYS);
        Label key = Parts.label("", "note");
        key.setGraphic(Parts.styled(new Region(), "usual", "usual-key"));
        bench.follow(() ->
                key.setText("Usual for a " + design().year() + (design().hasObserver() ? " two-seater" : " scout")));
        return Parts.column(
                "control-list",
                type,
                Parts.row("labelled", Parts.label("How many", "medium"), count),
                new ScaleControl(bench, Slider.POWER, background),
                wings("Wings"),
                new ScaleControl(bench, Slider.SPAN, background),
                new ScaleControl(bench, Slider.AREA, background),
                key);
    }

    private Node wings(String title) {
        return controls.choice(
                title,
                "",
                List.of(1, 2, 3),
                count -> WINGS.get(count - 1),
                () -> design().wings().count(),
                count -> bench.change(design().with(new Wings(
                        count, design().wings().spanM(), design().wings().areaM2()))));
    }

    private VBox load() {
        Node structure = controls.choice(
                "Structure",
                "weight against damage",
                List.of(Structure.values()),
                Controls::word,
                () -> design().structure(),
                choice -> bench.change(design().with(choice)));
        Node looks = wings("Drawn as");
        bench.follow(() -> {
            Parts.show(structure, !bench.sketch().isHandSet());
            Parts.show(looks, bench.sketch().isHandSet());
        });
        return Parts.column(
                "control-list",
                structure,
                looks,
                controls.choice(
                        "Propeller",
                        "a pusher can have a nose gun",
                        List.of(Layout.values()),
                        Controls::word,
                        () -> design().layout(),
                        choice -> bench.change(design().with(choice))),
                controls.choice(
                        "Crew",
                        "",
                        List.of(1, 2, 3),
                        crew -> CREWS.get(crew - 1),
                        () -> design().crew(),
                        crew -> bench.change(bench.sketch().withCrew(crew))),
                gun("Fixed guns", Mount.FIXED),
                gun("Rear guns", Mount.REAR),
                gun("Nose guns", Mount.NOSE),
                Parts.row(
                        "stores",
                        controls.tick(
                                "Camera",
                                () -> design().camera(),
                                on -> bench.change(design().withStores(on, design().bombs()))),
                        controls.tick(
                                "Bombs",
                                () -> design().bombs(),
                                on -> bench.change(design().withStores(design().camera(), on)))));
    }

    private Node gun(String title, Mount mount) {
        Supplier<Optional<Gun>> gun = () -> bench.sketch().gun(mount);
        HBox types = controls.segments(
                title,
                List.of(Optional.<GunType>empty(), Optional.of(GunType.SINGLE), Optional.of(GunType.TWIN)),
                type -> type.map(Controls::word).orElse("None"),
                () -> gun.get().map(Gun::type),
                type -> bench.change(bench.sketch().withGun(mount, type)));
        HBox.setHgrow(types, Priority.ALWAYS);
        Label complaint = Controls.complaint();
        Node rounds = controls.whole(
                title + " rounds",
                "",
                1,
                () -> gun.get().map(Gun::ammo).orElse(0),
                count -> bench.sketch().withRounds(mount, count),
                complaint);
        bench.follow(() -> rounds.setDisable(gun.get().isEmpty()));
        return Parts.column(
                "control-cell", Controls.caption(title, "rounds"), Parts.row("gun-line", types, rounds), complaint);
    }
}
