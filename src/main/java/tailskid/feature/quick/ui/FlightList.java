package tailskid.feature.quick.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Position;
import tailskid.feature.quick.Dogfight;
import tailskid.feature.quick.Entrant;
import tailskid.feature.quick.Flights;
import tailskid.feature.quick.LinePlace;
import tailskid.store.library.Fleet;
import tailskid.ui.briefing.SeatEditor;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Pickers;
import tailskid.ui.kit.art.AircraftArt;
import tailskid.ui.kit.art.Insignia;

/** A side's aircraft, with a row to choose each one's type, pilot, rank, height and seat. */
record FlightList(
        ObjectProperty<Dogfight> dogfight,
        SeatEditor seats,
        Supplier<Fleet> fleet,
        Consumer<UnaryOperator<Flights>> reshape) {

    Node of(Side side) {
        int count = flights().of(side).size();
        Label name = Parts.label(side.plural(), "subheading");
        name.setGraphic(Insignia.badge(side, 18));
        Button add =
                Parts.button("+ Add an aircraft", () -> reshape.accept(it -> it.plusAircraft(side)), "link", "add");
        add.setDisable(count == Flights.MOST_A_SIDE);
        Label advice = Parts.label(
                count > Flights.SUGGESTED_A_SIDE
                        ? "More than " + Flights.SUGGESTED_A_SIDE + " a side makes for long waits between moves"
                        : "",
                "note");
        VBox force = Parts.column(
                "force", Parts.row("force-head", name, advice, Parts.spring(), Parts.named("add-" + side.id(), add)));
        flights().slots(side).forEach(slot -> force.getChildren().add(row(slot)));
        return force;
    }

    private Node row(LinePlace slot) {
        Entrant entrant = flights().in(slot);
        StackPane art = Parts.styled(new StackPane(), "post-art");
        StackPane height = new StackPane();
        Runnable showType = () -> {
            art.getChildren()
                    .setAll(AircraftArt.painted(flights().in(slot).type().outline(), slot.side(), 32));
            height.getChildren().setAll(height(slot));
        };
        showType.run();
        MenuButton type = Pickers.aircraft(entrant.type(), slot.side(), fleet, chosen -> {
            edit(slot, it -> it.with(chosen));
            showType.run();
        });
        MenuButton rank = Pickers.menu(
                entrant.rank(),
                List.of(Rank.values()),
                it -> it == Rank.NONE ? "No rank" : it.label(),
                chosen -> edit(slot, it -> it.with(chosen)));
        Button remove = Parts.button("Remove", () -> reshape.accept(it -> it.minusAircraft(slot)), "link");
        remove.setDisable(flights().of(slot.side()).size() == 1);
        return Parts.row(
                "post",
                art,
                Parts.named("type-" + slot.id(), type),
                pilot(slot),
                Parts.named("rank-" + slot.id(), Parts.styled(rank, "rank-menu")),
                height,
                seats.picker(Flights.post(seats.lineup().getValue().scenario(), slot)),
                Parts.named("remove-" + slot.id(), remove));
    }

    private Node pilot(LinePlace slot) {
        TextField pilot = Parts.named(
                "pilot-" + slot.id(), Menus.nameField(flights().in(slot).pilot()));
        seats.lineup()
                .subscribe(lineup -> pilot.setPromptText("Pilot: " + flights().usualPilot(slot)));
        pilot.textProperty().addListener((property, old, text) -> edit(slot, it -> it.named(text)));
        return Parts.explained(pilot, "Another name for this pilot on the map. The scoreboard goes by the player’s.");
    }

    private Node height(LinePlace slot) {
        Entrant entrant = flights().in(slot);
        MenuButton height = Pickers.menu(
                entrant.altitude(), entrant.altitudes(), Position::metres, chosen -> edit(slot, it -> it.at(chosen)));
        return Parts.named("height-" + slot.id(), Parts.styled(height, "height-menu"));
    }

    private void edit(LinePlace slot, UnaryOperator<Entrant> change) {
        dogfight.set(dogfight.get().with(flights().edit(slot, change)));
    }

    private Flights flights() {
        return dogfight.get().flights();
    }
}
