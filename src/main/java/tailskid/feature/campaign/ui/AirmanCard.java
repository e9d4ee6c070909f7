package tailskid.feature.campaign.ui;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.feature.campaign.Airman;
import tailskid.feature.campaign.CampaignOrder;
import tailskid.feature.campaign.Headquarters;
import tailskid.feature.campaign.Ledger;
import tailskid.ui.kit.Parts;

/** An airman's sorties, under the fields that rename him and assign him to a player. */
final class AirmanCard extends StackPane {
    AirmanCard(Headquarters headquarters, Airman airman, Runnable close, Runnable onChanged) {
        Ledger ledger = new Ledger(headquarters.bulletin());
        TextField name = Parts.named("airman-name", Forms.wide(new TextField(airman.name())));
        TextField player =
                Parts.named("airman-player", Forms.wide(new TextField(requireNonNullElse(airman.player(), ""))));
        player.setPromptText("His commander");
        Label notice = Parts.named("logbook-notice", Parts.paragraph("", "danger"));
        Runnable done = () -> headquarters
                .give(new CampaignOrder.Enrol(airman.id(), name.getText(), player.getText()))
                .refusal()
                .ifPresentOrElse(reason -> notice.setText(Forms.sentence(reason)), onChanged);
        name.setOnAction(event -> done.run());
        player.setOnAction(event -> done.run());
        Region flownBy = airman.observer() ? new Region() : Forms.section("Flown by", Stream.of(player));
        String standing = (airman.observer() ? "Observer" : airman.rank().label()) + " · " + airman.victories()
                + (airman.victories() == 1 ? " victory" : " victories") + " · " + ledger.state(airman);
        VBox paper = Forms.paper(
                "Logbook",
                airman.name(),
                standing,
                Forms.columns(Stream.of(Forms.section("Name", Stream.of(name)), flownBy)),
                sorties(ledger.logbook(airman)));
        paper.getChildren()
                .add(Parts.row(
                        "order-row",
                        Forms.wide(notice),
                        Parts.keyButton("Cancel", "Esc", close),
                        Parts.named("enrol", Parts.button("Done", done, "primary"))));
        getChildren().add(paper);
        Forms.dressed(Parts.named("logbook", this));
    }

    private static Node sorties(List<Ledger.Sortie> sorties) {
        if (sorties.isEmpty()) {
            return Parts.label("No sorties yet. They are entered each evening.", "quiet");
        }
        return Forms.section(
                "Sorties",
                sorties.stream()
                        .map(sortie -> Forms.line(Forms.columns(Stream.of(
                                Parts.column(
                                        "stacked",
                                        Parts.paragraph(sortie.mission(), "strong"),
                                        Parts.paragraph(sortie.date() + " · " + sortie.machine(), "note")),
                                Parts.paragraph(sortie.remarks(), "pen"))))));
    }
}
