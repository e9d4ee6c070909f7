package tailskid.feature.campaign.ui;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import tailskid.feature.campaign.Bulletin;
import tailskid.feature.campaign.DayReport;
import tailskid.feature.campaign.Phase;
import tailskid.ui.kit.Parts;

/** The bar above a campaign: its name, a box for each day, and the buttons that are always there. */
final class Masthead {
    /** More days than this do not fit, so the boxes slide along with the date. */
    private static final int MOST_DAYS = 10;

    private Masthead() {}

    static HBox bar(String place, Node... rest) {
        HBox bar = Parts.row("campaign-bar", Forms.fixed("Tailskid", "display"), Parts.label(place, "strong", "place"));
        bar.getChildren().addAll(rest);
        return bar;
    }

    static HBox of(Bulletin bulletin, Consumer<DayReport> showReport, Node... buttons) {
        HBox days = Parts.row("days", Forms.fixed("DAY", "caps"));
        int last = Math.min(bulletin.dates().size(), Math.max(MOST_DAYS, bulletin.day()));
        for (int day = Math.max(1, last - MOST_DAYS + 1); day <= last; day++) {
            days.getChildren().add(box(bulletin, day, showReport));
        }
        HBox bar = bar(bulletin.name(), days, Parts.spring());
        bar.getChildren().addAll(buttons);
        return bar;
    }

    private static Node box(Bulletin bulletin, int day, Consumer<DayReport> showReport) {
        String date = bulletin.dates().get(day - 1);
        if (day < bulletin.day() || (bulletin.phase() == Phase.OVER && day == bulletin.day())) {
            Button past = Parts.button(
                    String.valueOf(day),
                    () -> showReport.accept(bulletin.reports().get(day - 1)),
                    "day");
            return Parts.named("day-" + day, Parts.explained(past, "The report of " + date));
        }
        return Parts.explained(
                Parts.label(String.valueOf(day), "day", day == bulletin.day() ? "today" : "quiet"), date);
    }
}
