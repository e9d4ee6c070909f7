package tailskid.feature.campaign.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.Side;
import tailskid.feature.campaign.Bulletin;
import tailskid.feature.campaign.DayReport;
import tailskid.feature.campaign.FlownMission;
import tailskid.feature.campaign.Ledger;
import tailskid.feature.campaign.MissionType;
import tailskid.feature.campaign.Phase;
import tailskid.feature.campaign.Repairs;
import tailskid.feature.campaign.SortieRecord;
import tailskid.feature.campaign.Terms;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Insignia;

/** The column beside a campaign's forms. It shows only what both sides know. */
final class Margin {
    private Margin() {}

    static Node of(Bulletin bulletin, Function<FlownMission, Optional<Node>> watch) {
        VBox column = Parts.column("margin-body", score(bulletin));
        boolean closed = bulletin.reports().size() == bulletin.day();
        if (bulletin.phase() == Phase.EVENING) {
            DayReport report = bulletin.reports().get(bulletin.day() - 1);
            Stream.of(Side.values()).forEach(side -> column.getChildren().add(awards(report, side)));
        } else if (!closed && !bulletin.contacts().isEmpty()) {
            column.getChildren()
                    .add(Forms.section(
                            "Today so far", bulletin.contacts().stream().map(it -> contact(it, watch))));
            column.getChildren().add(Parts.paragraph("Today’s points are added in the evening.", "note"));
        } else {
            column.getChildren()
                    .addAll(
                            tariff(bulletin.terms().points()),
                            repairs(bulletin.terms().repairs()));
        }
        return Parts.named("margin", Parts.styled(Parts.scrolling(column), "margin"));
    }

    private static Node score(Bulletin bulletin) {
        return Parts.named(
                "score",
                Forms.section(
                        "Score",
                        Stream.of(Side.values())
                                .map(side -> Parts.row(
                                        "score-row",
                                        Insignia.badge(side, 24),
                                        Forms.wide(Parts.column(
                                                "stacked",
                                                Parts.label(side.plural(), "subheading"),
                                                Parts.label(
                                                        new Ledger(bulletin).lossesSoFar(side) + " aircraft lost",
                                                        "note"))),
                                        Forms.fixed(String.valueOf(bulletin.score(side)), "display")))));
    }

    private static Node awards(DayReport report, Side side) {
        return Forms.section(
                side.plural() + " today: " + signed(report.points(side)),
                report.awards().stream()
                        .filter(award -> award.side() == side)
                        .map(award -> Forms.figure(award.reason(), signed(award.points()))));
    }

    private static Node contact(Bulletin.Contact contact, Function<FlownMission, Optional<Node>> watch) {
        FlownMission fought = contact.fought();
        if (fought == null) {
            return Forms.line(Parts.column(
                    "stacked", Parts.paragraph(contact.sighting().text(), "strong"), Parts.label("Let pass", "note")));
        }
        VBox words = Parts.column(
                "stacked",
                Parts.paragraph(fought.job().title(), "strong"),
                Parts.label(Ledger.outcome(fought), "plan"));
        for (Side side : Side.values()) {
            List<SortieRecord> sorties = fought.sorties(side);
            long lost = fought.losses(side);
            long shop = sorties.stream().filter(it -> it.repairDays() > 0).count();
            words.getChildren()
                    .add(Parts.paragraph(
                            side.plural() + ": " + lost + " of " + sorties.size() + " lost"
                                    + (shop == 0 ? "" : ", " + shop + " in the shop"),
                            "note"));
        }
        return Forms.line(words, watch.apply(fought).stream().toArray(Node[]::new));
    }

    private static Node tariff(Terms.Points points) {
        return Forms.section(
                "What scores",
                Stream.concat(
                        Stream.of(MissionType.values())
                                .map(kind -> Forms.figure(kind.label() + ", for the Allies", points.of(kind))),
                        Stream.of(
                                Forms.figure("Enemy aircraft downed", points.aircraft()),
                                Forms.figure("Enemy killed or captured", points.airman()))));
    }

    private static Node repairs(Repairs repairs) {
        return Forms.section(
                "Days in the shop",
                Stream.of(
                        Forms.figure("Over half damage", repairs.heavyDamage()),
                        Forms.figure("Any critical hit", repairs.criticalHit()),
                        Forms.figure("Forced landing", repairs.forcedLanding())));
    }

    private static String signed(int points) {
        return (points < 0 ? "−" : "+") + Math.abs(points);
    }
}
