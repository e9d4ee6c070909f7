package tailskid.feature.quick.ui;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.feature.quick.Dogfight;
import tailskid.feature.quick.Flights;
import tailskid.session.Lineup;
import tailskid.store.library.Fleet;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Pickers;

/** The choices that hold for the whole table: how many people, the year, spare aircraft, the clock and the seed. */
final class TableStrip extends HBox {

    private final TextField seed = Pickers.seed();
    private Fleet offered;

    TableStrip(ObjectProperty<Dogfight> dogfight, Fleet fleet, Consumer<UnaryOperator<Flights>> reshape) {
        offered = fleet;
        Node[] presets = IntStream.rangeClosed(1, Lineup.MOST_PLAYERS)
                .mapToObj(people -> Menus.segment(
                        "people-" + people,
                        String.valueOf(people),
                        dogfight.map(now -> now.flights().players().size() == people),
                        () -> reshape.accept(flights -> flights.seating(people))))
                .toArray(Node[]::new);
        MenuButton clock = Pickers.menu(
                dogfight.get().moveSeconds(),
                Dogfight.MOVE_SECONDS,
                seconds -> seconds == 0 ? "No clock" : seconds + " seconds",
                seconds -> dogfight.set(dogfight.get().withClock(seconds)));
        getStyleClass().add("strip");
        add(
                "People",
                Parts.styled(Parts.row("segments", presets), "presets"),
                "Seats this many people on equal sides. The computer fills in.");
        add("Aircraft on offer", Parts.named("year", years(fleet)), "Leaves later types out of the menus.");
        add(
                "When shot down",
                Parts.named("spares", spares(dogfight)),
                "A person with nothing left to fly may take over a computer aircraft, if that side has one."
                        + " Or every pilot first comes back in a fresh aircraft, by the home edge.");
        add("Move clock", Parts.named("clock", clock), "When time runs out, the plan on screen is flown.");
        add("Seed", seed, "The same table, seed and moves give the same dice.");
    }

    ObservableValue<String> seed() {
        return seed.textProperty();
    }

    /** The types of the chosen year. */
    Fleet fleet() {
        return offered;
    }

    /** Having no spares means different things as the seats change, so its words follow them. */
    private static MenuButton spares(ObjectProperty<Dogfight> dogfight) {
        MenuButton menu = Pickers.menu(
                dogfight.get().spares(),
                Dogfight.SPARES,
                count -> whenShotDown(dogfight.get().withSpares(count)),
                count -> dogfight.set(dogfight.get().withSpares(count)));
        dogfight.subscribe(now -> {
            menu.setText(whenShotDown(now));
            menu.getItems().get(Dogfight.SPARES.indexOf(0)).setText(whenShotDown(now.withSpares(0)));
        });
        return menu;
    }

    private static String whenShotDown(Dogfight dogfight) {
        if (dogfight.spares() > 0) {
            return "Come back " + (dogfight.spares() == 1 ? "once" : "twice");
        }
        return dogfight.flights().hasWingmanToTakeOver() ? "Take over a wingman" : "Stay down";
    }

    private MenuButton years(Fleet fleet) {
        List<Integer> years = fleet.years();
        int latest = Collections.max(years);
        return Pickers.menu(
                latest,
                years,
                year -> year == latest ? "All years" : "Up to " + year,
                year -> offered = fleet.inServiceBy(year));
    }

    private void add(String caption, Node control, String explanation) {
        VBox choice = Pickers.captioned(caption, Parts.explained(control, explanation));
        setHgrow(choice, Priority.ALWAYS);
        getChildren().add(choice);
    }
}
