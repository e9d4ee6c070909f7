package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.RuleLevel;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.GunAllowance;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;
import tailskid.store.library.Library;
import tailskid.testing.Stock;

class BriefingTest {

    private static final Setup LUKE = Library.stock().setup("luke-balloon-buster");
    private static final Setup VOSS = Library.stock().setup("voss-vs-mccudden");

    /** Luke's raid with another Allied force, and no date or victory conditions. */
    static Setup withAllies(Force allies) {
        Scenario scenario = new Scenario(
                "raid",
                "Raid",
                null,
                "",
                "",
                null,
                null,
                LUKE.scenario().map(),
                Side.ALLIED,
                12,
                RuleLevel.TOURNAMENT,
                List.of(),
                null,
                allies,
                LUKE.scenario().german(),
                List.of());
        return new Setup(scenario, LUKE.board(), LUKE.rules(), LUKE.types());
    }

    private static Briefing mission(Mission.Kind kind, String... targets) {
        Mission mission = new Mission(
                "work",
                kind,
                List.of("luke"),
                Arrays.stream(targets)
                        .map(name -> new Mission.Target(name, List.of(Hex.of("M21"))))
                        .toList(),
                null);
        return new Briefing(withAllies(new Force(
                "Work", LUKE.scenario().allied().aircraft(), List.of(), GunAllowance.NONE, List.of(mission))));
    }

    private static String orders(Briefing briefing) {
        return briefing.missions(Side.ALLIED).get(0).replace('\u00a0', ' ');
    }

    @Test
    void saysWhereHowHighAndWhenEachAircraftStarts() {
        Briefing luke = new Briefing(LUKE);
        assertThat(luke.start(LUKE.scenario().flyer("luke"))).isEqualTo("Enters by the north edge at 1,500\u00a0m");
        assertThat(luke.start(LUKE.scenario().flyer("fokker-1")))
                .isEqualTo("May enter by the east edge (T48–X48) at 1,500\u00a0m, from turn 5");
        assertThat(new Briefing(VOSS).start(VOSS.scenario().flyer("voss")))
                .isEqualTo("Starts in KK35 at 1,500\u00a0m, facing SE");
    }

    @Test
    void listsRestrictionsAndDefences() {
        Briefing luke = new Briefing(LUKE);
        assertThat(luke.remarks(LUKE.scenario().flyer("wehner"))).containsExactly("May not fire at balloons");
        assertThat(luke.guns(Side.GERMAN))
                .isEqualTo("6 AA guns, 6 machine guns and 6 dummy positions, placed in secret");
        assertThat(luke.balloons(Side.ALLIED)).isEmpty();
        assertThat(luke.strength()).isEqualTo("2 v 3");
    }

    @Test
    void explainsFitToFightOnlyWhereItCounts() {
        assertThat(new Briefing(VOSS).footnotes()).anyMatch(note -> note.startsWith("Fit to fight"));
        assertThat(new Briefing(LUKE).footnotes()).singleElement().asString().endsWith("after turn 30.");
    }

    @Test
    void addsTheDrawThatAScenarioLeavesUnsaid() {
        assertThat(mission(Mission.Kind.PHOTO).victory())
                .extracting(VictoryRule::winner)
                .containsExactly(Winner.DRAW);
        assertThat(new Briefing(LUKE).victory()).isEqualTo(LUKE.scenario().victory());
    }

    @Test
    void givesEachMissionItsNumbers() {
        assertThat(mission(Mission.Kind.PHOTO).kind()).isEqualTo("Photo reconnaissance");
        assertThat(orders(mission(Mission.Kind.PHOTO)))
                .contains(
                        "Luke must photograph 15 hexes of the German trenches",
                        "2,500 m or more",
                        "once the aircraft is home");
        assertThat(orders(mission(Mission.Kind.STRAFING)))
                .contains("every hex of", "350 m or less")
                .doesNotContain("home");
        assertThat(orders(mission(Mission.Kind.BOMBING, "the mill", "the bridge")))
                .contains("reach 3, plus 1 for each full 300 m", "in secret from the mill and the bridge");
        assertThat(orders(mission(Mission.Kind.SPOTTING, "the mill")))
                .contains("end 4 moves within 3 hexes of the mill, between 500 m and 2,000 m");
    }

    @Test
    void theSunAndTheCloudsAreGivenWhereThereAreAny() {
        assertThat(new Briefing(Library.stock().setup("out-of-the-sun")).weather())
                .satisfiesExactly(
                        sun -> assertThat(sun).startsWith("The sun is in the east."),
                        clouds -> assertThat(clouds).contains("at O24 from 1,400\u00a0m to 1,700\u00a0m"));
        assertThat(new Briefing(Stock.VOSS).weather()).isEmpty();
    }
}
