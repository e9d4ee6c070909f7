package tailskid.ui.pad;

import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Performance;
import tailskid.ui.kit.Parts;

/** Climb, dive and ceiling as they are now, in red where damage has cut them. */
final class HeightSection extends Section {
    private final Entry climb = new Entry("CLIMB");
    private final Entry dive = new Entry("DIVE");
    private final Entry ceiling = new Entry("CEILING");

    HeightSection() {
        super("height-section");
        getChildren().addAll(climb, Parts.spring(), dive, Parts.spring(), ceiling);
    }

    @Override
    public void show(Reading reading) {
        AircraftType type = reading.type();
        Performance now = reading.performance();
        climb.show(now.maxClimb(), type.maxClimb(), "The most it can climb in one move. Climbing costs MP.");
        dive.show(now.maxDive(), type.maxDive(), "The most it can safely dive in one move. Diving gains MP.");
        ceiling.show(type.ceiling(), type.ceiling(), "The highest it can climb.");
    }

    private static final class Entry extends VBox {
        private final Label value = Parts.label("", "pen", "metres");

        Entry(String title) {
            Parts.styled(this, title.toLowerCase(Locale.ROOT) + "-entry");
            getChildren().addAll(title(title), value);
        }

        void show(int metres, int undamaged, String meaning) {
            value.setText(Position.metres(metres));
            mark(value, "worse", metres < undamaged);
            explain(this, meaning + (metres < undamaged ? " Undamaged: " + Position.metres(undamaged) + "." : ""));
        }
    }
}
