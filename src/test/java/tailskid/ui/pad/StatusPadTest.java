package tailskid.ui.pad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.framework.junit5.ApplicationTest;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Critical;
import tailskid.engine.aircraft.Damage;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.GunState;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Rules;
import tailskid.store.library.Library;
import tailskid.ui.kit.Theme;

class StatusPadTest extends ApplicationTest {
    private static final Library LIBRARY = Library.stock();
    private static final Rules RULES = Rules.tournament(LIBRARY.standardTables());
    private static final Aircraft SPAD = flying("spad-13", "Frank Luke");

    private StatusPad pad;

    @Override
    public void start(Stage stage) {
        pad = new StatusPad();
        pad.setMaxWidth(288);
        Scene scene = new Scene(new VBox(pad), 400, 800);
        Theme.apply(scene);
        stage.setScene(scene);
        stage.show();
    }

    @Test
    void marksSpeedsDamageAndSpentRounds() {
        Aircraft hit =
                SPAD.with(Damage.NONE.plus(6).plus(Critical.ENGINE_DAMAGED)).withGun(0, gun -> gun.fired(1));
        change(() -> pad.show(hit, RULES, 6));

        assertThat(figures(".box:last")).containsExactly("8");
        assertThat(figures(".box:chosen")).containsExactly("6");
        assertThat(figures(".box:lost")).containsExactlyInAnyOrder("10", "11");
        assertThat(all(".damage-section .box:crossed")).hasSize(6);
        assertThat(all(".box:past-half")).hasSize(7);
        assertThat(all(".box:loaded")).hasSize(11);
        assertThat(all(".box:spent")).hasSize(1);
        assertThat(texts(".critical:taken")).containsExactly("Engine damaged");
        assertThat(texts(".pen-note")).containsExactly("Engine hit: top speed now 9");
    }

    @Test
    void aGliderTurnsOneHexsideAndCannotClimb() {
        change(() -> pad.show(SPAD.with(Damage.NONE.plus(Critical.ENGINE_STOPPED)), RULES, null));

        assertThat(texts(".cost")).containsExactlyInAnyOrder("1", "1", "–", "–", "–", "–");
        assertThat(texts(".climb-entry .metres")).containsExactly("0 m");
    }

    @Test
    void aFreshPadKeepsNothingOfTheAircraftBefore() {
        Aircraft pusher =
                flying("fe2b", "Douglas Cunnell").with(Damage.NONE.plus(4)).withGun(0, GunState::jam);
        change(() -> pad.show(pusher, RULES, 7, Set.of(0, 1)));
        assertThat(texts(".belt:hot .rounds .pad-title")).containsExactly("REAR GUN");
        assertThat(texts(".belt:jammed .rounds .pad-title")).containsExactly("NOSE GUN");
        assertThat(texts(".critical")).contains("Observer killed");

        change(() -> pad.show(LIBRARY.aircraft("sopwith-camel"), RULES));
        assertThat(all(".belt")).hasSize(1);
        assertThat(List.of(".box:crossed", ".box:last", ".box:chosen", ".belt:hot"))
                .allSatisfy(marks -> assertThat(all(marks)).isEmpty());
        assertThat(texts(".critical")).doesNotContain("Observer killed");
        assertThat(texts(".left-2")).containsExactly("3");
        assertThat(texts(".right-2")).containsExactly("1");
    }

    @Test
    void saysHowTheSortieEnded() {
        Aircraft down = SPAD.with(Status.SHOT_DOWN).with(SPAD.crew().pilotSuffers(Health.WOUNDED));
        change(() -> pad.show(down, RULES, null));

        assertThat(texts(".pen-note")).containsExactly("Shot down: pilot wounded");
    }

    @ParameterizedTest
    @CsvSource({"spad-13, false, 288, 600", "fe2b, false, 288, 640", "spad-13, true, 244, 440", "fe2b, true, 244, 500"})
    void fitsItsColumnWhateverThePilotIsCalled(String type, boolean compact, double width, double height) {
        Aircraft aircraft = flying(type, "Rittmeister Manfred Albrecht Freiherr von Richthofen")
                .with(Damage.NONE.plus(Critical.STRUTS_SHOT_AWAY).plus(Critical.CONTROLS_DAMAGED));
        change(() -> {
            pad.setMaxWidth(width);
            pad.show(aircraft, RULES, null);
            pad.setCompact(compact);
        });

        assertThat(pad.getHeight()).isLessThanOrEqualTo(height);
        Node stamp = pad.lookup(".rank-stamp");
        assertThat(stamp.localToScene(stamp.getLayoutBounds()).getMaxX()).isLessThan(width);
        assertThat(texts(".critical")).hasSize(compact ? 2 : 6);
    }

    @ParameterizedTest
    @CsvSource({
        "Frank Luke, Frank Luke",
        "Manfred von Richthofen, M. von Richthofen",
        "Reginald Aylmer Ranfurly Plunkett Drax, Drax"
    })
    void aNameKeepsToItsLineBesideTheStamp(String name, String shown) {
        change(() -> {
            pad.setMaxWidth(250);
            pad.show(flying("albatros-d3", name), RULES, null);
        });
        change(() -> {});
        Label pilot = (Label) pad.lookup(".pilot-name");

        assertThat(pilot.getText()).isEqualTo(shown);
        assertThat(pilot.getHeight()).isLessThanOrEqualTo(((Region) pilot.getParent()).getHeight());
    }

    private void change(Runnable action) {
        interact(() -> {
            action.run();
            pad.getParent().applyCss();
            pad.getParent().layout();
        });
    }

    /** Like {@code lookupAll}, which ignores states such as ":chosen". */
    private List<Node> all(String selector) {
        Stream<Node> found = Stream.of(pad);
        for (String step : selector.split(" ", -1)) {
            String[] parts = step.split(":", -1);
            found = found.flatMap(node -> node.lookupAll(parts[0]).stream())
                    .filter(node -> parts.length == 1
                            || node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(parts[1])));
        }
        return found.toList();
    }

    private List<String> figures(String boxes) {
        return all(boxes + " .box-figure").stream()
                .map(node -> ((Text) node).getText())
                .toList();
    }

    private List<String> texts(String labels) {
        return all(labels).stream().map(node -> ((Label) node).getText()).toList();
    }

    private static Aircraft flying(String id, String pilot) {
        AircraftType type = LIBRARY.aircraft(id);
        return Aircraft.fresh(
                new Aircraft.Identity(id, pilot, type.side(), type, true),
                Crew.fresh(pilot, Rank.DOUBLE_ACE, type),
                Flight.placed(new Position(Hex.of("T24"), Facing.E, 750), 8));
    }
}
