package tailskid.feature.campaign.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import tailskid.engine.aircraft.Rank;
import tailskid.feature.campaign.Airman;
import tailskid.feature.campaign.Bulletin;
import tailskid.feature.campaign.Ledger;
import tailskid.feature.campaign.Machine;
import tailskid.feature.campaign.Roster;
import tailskid.feature.campaign.Squadron;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;

/** A squadron's roster: its pilots, its observers and its aircraft. */
final class RosterSheet {
    private RosterSheet() {}

    static Region of(Bulletin bulletin, Squadron squadron, Consumer<Squadron> turnTo, Consumer<Airman> open) {
        Ledger ledger = new Ledger(bulletin);
        Roster roster = bulletin.roster();
        List<Region> columns = new ArrayList<>();
        columns.add(Forms.section(
                "Pilots, and their victories",
                roster.pilots(squadron.id()).stream().map(it -> airman(ledger, it, open))));
        if (!roster.observers(squadron.id()).isEmpty()) {
            columns.add(Forms.section(
                    "Observers", roster.observers(squadron.id()).stream().map(it -> airman(ledger, it, open))));
        }
        columns.add(Forms.section(
                "Aircraft", roster.machines(squadron.id()).stream().map(it -> machine(ledger, it))));
        HBox tabs = Parts.row(
                "segments",
                bulletin.squadrons().stream()
                        .map(it -> Menus.segment(
                                "squadron-" + it.id(),
                                it.name(),
                                new SimpleBooleanProperty(it.equals(squadron)),
                                () -> turnTo.accept(it)))
                        .toArray(Node[]::new));
        String commander = bulletin.staffing().commander(squadron.id()).orElse("the computer");
        return Parts.named(
                "roster-sheet",
                Forms.paper(
                        "Roster · commanded by " + commander,
                        squadron.name(),
                        "",
                        tabs,
                        Forms.columns(columns.stream())));
    }

    private static Node airman(Ledger ledger, Airman airman, Consumer<Airman> open) {
        HBox line = Forms.line(
                Parts.paragraph(airman.name() + (airman.player() == null ? "" : " (" + airman.player() + ")"), "pen"));
        if (airman.rank() != Rank.NONE) {
            line.getChildren().add(Forms.fixed(airman.rank().label().toUpperCase(Locale.ROOT), "caps", "danger"));
        }
        line.getChildren()
                .addAll(
                        Forms.fixed(airman.victories() == 0 ? "" : String.valueOf(airman.victories()), "strong"),
                        state(
                                ledger.state(airman),
                                airman.isReadyOn(ledger.morning()),
                                airman.arrives() > ledger.morning()));
        return Parts.named(airman.id(), Parts.pressable(line, airman.name(), () -> open.accept(airman)));
    }

    private static Node machine(Ledger ledger, Machine machine) {
        return Forms.line(
                Parts.paragraph(machine.name()),
                state(
                        ledger.state(machine),
                        machine.isReadyOn(ledger.morning()),
                        machine.arrives() > ledger.morning()));
    }

    private static Node state(String words, boolean ready, boolean toCome) {
        return Parts.label(words, "state", ready ? "good" : toCome ? "quiet" : "danger");
    }
}
