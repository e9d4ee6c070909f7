package tailskid.feature.campaign.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.feature.campaign.Bulletin;
import tailskid.feature.campaign.DayReport;
import tailskid.feature.campaign.FlownMission;
import tailskid.feature.campaign.Ledger;
import tailskid.feature.campaign.SortieRecord;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Insignia;

/** A day's missions, losses and promotions. */
final class EveningReport {
    private EveningReport() {}

    static Region of(Bulletin bulletin, DayReport report, Function<FlownMission, Optional<Node>> watch) {
        Ledger ledger = new Ledger(bulletin);
        long done = report.missions().stream().filter(FlownMission::completed).count();
        String summary = done + " of " + Words.count(report.missions().size(), "mission")
                + " completed. The Allies lose " + report.losses(Side.ALLIED) + " aircraft and score "
                + report.points(Side.ALLIED) + "; the Germans lose " + report.losses(Side.GERMAN) + " and score "
                + report.points(Side.GERMAN) + ".";
        List<Node> lines = new ArrayList<>();
        report.promotions()
                .forEach(promotion -> lines.add(Forms.line(
                        Parts.paragraph(
                                bulletin.roster().airman(promotion.pilot()).name()
                                        + " is promoted, from his next sortie.",
                                "strong"),
                        stamp(promotion.rank().label(), "plan"))));
        report.missions().forEach(mission -> lines.add(mission(ledger, mission, watch)));
        report.scratched()
                .forEach(scheduled -> lines.add(Forms.line(
                        Parts.paragraph(scheduled.title(), "subheading", "quiet"), stamp("Scratched", "quiet"))));
        return Parts.named(
                "evening", Forms.paper("Evening report", report.date(), summary, new VBox(lines.toArray(Node[]::new))));
    }

    private static Node mission(Ledger ledger, FlownMission mission, Function<FlownMission, Optional<Node>> watch) {
        HBox head = Parts.row(
                "mission-head", Forms.wide(Parts.paragraph(mission.job().title(), "subheading")));
        if (!mission.wasIntercepted()) {
            head.getChildren().add(Forms.fixed(mission.sighting().text(), "note"));
        }
        watch.apply(mission).ifPresent(head.getChildren()::add);
        head.getChildren().add(stamp(Ledger.outcome(mission), mission.completed() ? "plan" : "danger"));
        VBox block = Parts.column("mission", head);
        if (mission.wasIntercepted()) {
            block.getChildren()
                    .add(Forms.columns(Stream.of(Side.values())
                            .map(side -> new VBox(mission.sorties(side).stream()
                                    .map(sortie -> sortie(ledger, sortie))
                                    .toArray(Node[]::new)))));
        }
        return block;
    }

    private static Node sortie(Ledger ledger, SortieRecord sortie) {
        String remarks = ledger.remarks(sortie);
        String tone = sortie.ending().isDowned() || sortie.repairDays() > 0
                ? "danger"
                : sortie.victims().isEmpty() ? "quiet" : "plan";
        String pilot = ledger.bulletin().roster().airman(sortie.pilot()).callsign();
        return Parts.row(
                "sortie",
                Insignia.badge(sortie.side(), 12),
                Forms.wide(Parts.paragraph(pilot + ": " + (remarks.isEmpty() ? "home untouched" : remarks), tone)));
    }

    private static Node stamp(String text, String tone) {
        return Forms.fixed(text.toUpperCase(Locale.ROOT), "caps", "rubber-stamp", tone);
    }
}
