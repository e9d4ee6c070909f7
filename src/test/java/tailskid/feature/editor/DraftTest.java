package tailskid.feature.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Start;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;
import tailskid.store.library.Library;

class DraftTest {
    private static final AircraftPiece CAMEL = new AircraftPiece(Side.ALLIED, 0);
    private static final AircraftPiece FOKKER = new AircraftPiece(Side.GERMAN, 0);
    private static final Lens<Integer> ALTITUDE = CAMEL.start().field("altitude", Start::altitude);

    private final Draft draft = Draft.fresh(Library.stock());
    private final Additions add = new Additions(draft);

    private <V> void set(Lens<V> lens, V value) {
        draft.change(lens.set(draft.scenario(), value));
    }

    private void click(String hex) {
        draft.change(draft.selected().orElseThrow().placed(draft, Hex.of(hex)));
    }

    @Test
    void aCloudIsPaintedAndKeepsItsLastHex() {
        add.cloud();
        CloudPiece cloud = new CloudPiece(0);
        List<Hex> first = cloud.hexes(draft);
        click("C3");
        assertThat(cloud.hexes(draft)).containsAll(first).contains(Hex.of("C3"));

        first.forEach(hex -> click(hex.toString()));
        click("C3");
        assertThat(cloud.hexes(draft)).containsExactly(Hex.of("C3"));
    }

    @Test
    void aSkyThatIsClearedAgainLeavesNothingToSave() {
        set(Lenses.SUN, Optional.of(Facing.SW));
        add.cloud();
        draft.removeSelected();
        set(Lenses.SUN, Optional.empty());
        assertThat(draft.hasUnsavedWork()).isFalse();
    }

    @Test
    void oneSequenceOfPlayReplacesAnother() {
        set(Lenses.OPTIONS, List.of(RuleOption.INITIATIVE, RuleOption.WIND));
        set(Lenses.SEQUENCE, Optional.of(RuleOption.SECRET_ORDERS));
        assertThat(draft.scenario().options()).containsExactly(RuleOption.WIND, RuleOption.SECRET_ORDERS);
        set(Lenses.SEQUENCE, Optional.empty());
        assertThat(draft.scenario().options()).containsExactly(RuleOption.WIND);
    }

    @Test
    void aFreshDraftPassesTheReader() {
        assertThat(draft.problemsOf(draft.scenario())).isEmpty();
        assertThat(draft.hasUnsavedWork()).isFalse();
    }

    @Test
    void aProblemNamesItsPieceAndGoesWhenMended() {
        set(ALTITUDE, 6000);
        assertThat(Fault.of(draft))
                .containsExactly(new Fault(
                        Optional.of(CAMEL),
                        ALTITUDE.path(),
                        "Camel 1",
                        "6000 is above the ceiling of the Sopwith Camel. Give 5800 or less."));
        set(ALTITUDE, 5800);
        assertThat(draft.problems()).isEmpty();
    }

    @Test
    void aRunOfTypingIsOneUndoAndANewChangeEndsRedo() {
        List.of("R", "Ra", "Raid").forEach(text -> draft.change(Lenses.NAME.set(draft.scenario(), text), "name"));
        set(ALTITUDE, 300);
        draft.undo();
        assertThat(draft.scenario().name()).isEqualTo("Raid");
        draft.undo();
        assertThat(draft.canUndo()).isFalse();
        assertThat(draft.hasUnsavedWork()).isFalse();
        draft.redo();
        assertThat(draft.scenario().name()).isEqualTo("Raid");
        set(ALTITUDE, 400);
        assertThat(draft.canRedo()).isFalse();
    }

    @Test
    void anEntryKeepsItsWidthAndGoesToTheNearestEdge() {
        draft.select(Optional.of(FOKKER));
        set(FOKKER.edge(draft.board()), Optional.of(Edge.SOUTH));
        assertThat(FOKKER.start().in(draft.scenario()).hexes(draft.board()))
                .hasSize(9)
                .contains(Hex.of("A25"));
        set(FOKKER.width(draft.board()), 5);
        set(FOKKER.start().field("turn", Start::turn), 4);
        click("V45");
        assertThat(FOKKER.start().in(draft.scenario()))
                .isEqualTo(new Start(null, null, Edge.EAST, Hex.of("T48"), Hex.of("X48"), 1500, null, 4, false));
        assertThat(draft.problems()).isEmpty();

        set(FOKKER.edge(draft.board()), Optional.empty());
        assertThat(FOKKER.start().in(draft.scenario()))
                .isEqualTo(Start.at(new Position(Hex.of("V48"), Facing.W, 1500), null));
    }

    @Test
    void aMissionGoesToTheAircraftThatCanFlyIt() {
        add.mission(Side.ALLIED, Mission.Kind.BOMBING);
        assertThat(Fault.of(draft))
                .singleElement()
                .asString()
                .startsWith("Tactical bombing: The Sopwith Camel cannot fly this mission.");
        set(new MissionPiece(Side.ALLIED, 0, 0).aircraft(), List.of());
        assertThat(Fault.of(draft)).singleElement().asString().contains("Nobody flies this mission.");
        draft.undo();
        draft.undo();

        add.aircraft(Side.ALLIED);
        set(new AircraftPiece(Side.ALLIED, 1).type(draft), "dh4");
        add.mission(Side.ALLIED, Mission.Kind.BOMBING);
        click("K17");
        Mission raid = draft.scenario().allied().missions().get(0);
        assertThat(raid.aircraft())
                .map(id -> draft.scenario().flyer(id).callsign())
                .containsExactly("Airco 1");
        assertThat(raid.targets()).flatMap(Mission.Target::hexes).containsExactly(Hex.of("K17"));
        assertThat(draft.problems()).isEmpty();
    }

    @Test
    void clicksDrawALineAndRubItOut() {
        add.mission(Side.ALLIED, Mission.Kind.STRAFING);
        MissionPiece mission = new MissionPiece(Side.ALLIED, 0, 0);
        add.target(mission);
        Hex first = mission.hexes(draft).get(0);
        List.of("R27", "Q27", first.toString()).forEach(this::click);
        assertThat(mission.hexes(draft)).containsExactly(Hex.of("R27"), Hex.of("Q27"));
    }

    @Test
    void aRemovedAircraftLeavesItsMissionsAndItsConditionsAreFlagged() {
        add.aircraft(Side.ALLIED);
        add.mission(Side.ALLIED, Mission.Kind.STRAFING);
        set(Subjects.who(Lens.item(new RulePiece(0).conditions(), 0)), "allied-1");
        draft.select(Optional.of(CAMEL));
        draft.removeSelected();
        add.aircraft(Side.ALLIED);

        assertThat(draft.scenario().allied().missions().get(0).aircraft()).containsExactly("allied-2");
        assertThat(Fault.of(draft))
                .map(Fault::toString)
                .containsExactly(
                        "1. Allied victory: A condition asks about something that was removed. Change it, or take it out.");
    }

    @Test
    void aRulesTextFollowsItsConditionsAndNamesButNotOverTheAuthorsOwn() {
        RulePiece rule = new RulePiece(0);
        Lens<String> text = rule.lens().field("text", VictoryRule::text);
        Lens<String> callsign = FOKKER.lens().field("callsign", Flyer::callsign);
        set(Subjects.who(Lens.item(rule.conditions(), 0)), "german-1");
        set(callsign, "Voss");
        assertThat(text.in(draft.scenario())).isEqualTo("Voss is downed.");

        set(text, "The triplane falls.");
        set(callsign, "Werner");
        rule.moveTo(draft, 1);
        draft.undo();
        assertThat(text.in(draft.scenario())).isEqualTo("The triplane falls.");

        add.condition(rule);
        assertThat(text.in(draft.scenario()))
                .isEqualTo("Werner is downed, and at least one Allied aircraft is safely home.");
    }

    @ParameterizedTest
    @CsvSource({
        "DOWNED,german,,false,Every German aircraft is downed.",
        "DOWNED,german,,true,Not every German aircraft is downed.",
        "PILOT_LOST,allied,1,true,No Allied aircraft is lost with the pilot.",
        "BALLOONS_DESTROYED,german,2,false,At least 2 German balloons are destroyed.",
        "HOME,allied,3,true,Fewer than 3 Allied aircraft are safely home.",
        "VICTORIES,allied-1,,true,Camel 1 scores no victory.",
        "VICTORIES,german,2,false,The Germans score at least 2 victories.",
        "AHEAD,allied,,true,The Allies are not ahead on aircraft downed."
    })
    void aConditionIsPutInWords(Condition.Fact fact, String who, Integer atLeast, boolean not, String words) {
        assertThat(Wording.rule(Winner.DRAW, List.of(new Condition(fact, who, atLeast, not)), draft.scenario())
                        .text())
                .isEqualTo(words);
    }

    @Test
    void aNewRuleGoesAheadOfAnythingElse() {
        add.rule();
        assertThat(draft.selected()).contains(new RulePiece(4));
        assertThat(draft.scenario().victory().get(5).when()).isEmpty();
    }

    @Test
    void everyReadyMadeSetPassesTheReader() {
        for (Side side : Side.values()) {
            add.balloon(side);
            add.mission(side, Mission.Kind.STRAFING);
        }
        assertThat(Fault.oversights(draft.scenario())).hasSize(4).contains("The German balloons count for nothing.");
        assertThat(VictorySet.offered(draft.scenario()))
                .hasSize(7)
                .allSatisfy(set -> assertThat(draft.problemsOf(set.appliedTo(draft.scenario())))
                        .isEmpty());
    }
}
