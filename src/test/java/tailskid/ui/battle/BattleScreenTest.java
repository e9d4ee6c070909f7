package tailskid.ui.battle;

import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Skirmish;

class BattleScreenTest extends BattleTestBase {

    private static Skirmish farApart(String type, String line) {
        return skirmish().allied(type, line).german("albatros-d3", "C5 E 3000m speed 3");
    }

    @Test
    void undoGoesBackUntilDiceAreRolledAndThenSaysWhy() {
        beginBetweenTwo(skirmish()
                .allied("sopwith-camel", "T8 E 1500m speed 3")
                .german("albatros-d3", "T22 W 1500m speed 3")
                .setup());

        play(SPACE);
        push(SHORTCUT, Z);
        assertThat(textOf("#dialog")).contains("Alex, do you agree?");
        pick("#refuse-undo");
        assertThat(aircraft("tom").hex()).isEqualTo(Hex.of("T11"));
        pick("#undo");
        pick("#allow-undo");
        assertThat(aircraft("tom").hex()).isEqualTo(Hex.of("T8"));

        play(SPACE, SPACE, SPACE);
        assertThat(textOf("#commit")).contains("Commit and fire");
        shrink();
        assertThat(clippedLabels()).isEmpty();
        play(ENTER);
        pick("#undo");
        assertThat(textOf("#refusal")).isEqualTo("No going back: dice have been rolled");
    }

    @Test
    void aDefenderWhoAsksToBeAskedSeesTheOddsAndASideMayConcede() {
        beginBetweenTwo(skirmish()
                .german("albatros-d3", "T15 E 1500m speed 3")
                .allied("sopwith-camel", "T20 W 1500m speed 3")
                .setup());
        play(ESCAPE);
        pick("#return-ask");
        play(ESCAPE, SPACE, ENTER);

        assertThat(textOf("#whose-turn")).contains("Alex to fire");
        assertThat(textOf("#odds-card")).contains("Shot at Hans", "83%");
        pick("#hold-fire");
        assertThat(log()).contains("Tom holds fire");

        pick("#menu");
        pick("#concede-allied");
        pick("#confirm-concede");
        play(ENTER);
        assertThat(textOf("#result")).contains("The Allies conceded.");
    }

    static Stream<Arguments> missions() {
        var road = new Mission.Target("the road", List.of(Hex.of("LL21"), Hex.of("LL22")));
        var battery = new Mission.Target("the battery", List.of(Hex.of("LL22")));
        return Stream.of(
                Arguments.of(
                        Mission.Kind.PHOTO, "fe2b", "LL20 E 2500m", List.of(road), null, "Photographs 2 hexes: 2 of 2"),
                Arguments.of(
                        Mission.Kind.BOMBING,
                        "fe2b",
                        "LL20 E 100m",
                        List.of(battery),
                        null,
                        "Drops its bombs: needs 3, 97%"),
                Arguments.of(
                        Mission.Kind.STRAFING, "sopwith-camel", "S20 E 100m", List.of(), 3, "Strafes 3 hexes: 3 of 3"),
                Arguments.of(
                        Mission.Kind.SPOTTING,
                        "fe2b",
                        "LL20 E 1000m",
                        List.of(battery),
                        1,
                        "Spots for the guns: 1 of 1"));
    }

    @ParameterizedTest
    @MethodSource("missions")
    void aMissionIsPreviewedFlownAndWon(
            Mission.Kind kind, String type, String line, List<Mission.Target> targets, Integer needed, String preview) {
        beginBetweenTwo(farApart(type, line + " speed 3")
                .alliedMission(new Mission("job", kind, List.of("tom"), targets, needed))
                .wonBy(Winner.ALLIED, Condition.that(Condition.Fact.MISSION_DONE, "job"))
                .setup());

        type(KeyCode.UP, 3);
        assertThat(textOf("#odds-card")).contains(preview);
        play(ENTER);
        goHomeAndSeeTheResult();

        assertThat(textOf("#result")).contains("Allied victory");
    }

    @Test
    void aSecretTargetIsChosenBehindTheHandOverAndThenHidden() {
        var targets = List.of(
                new Mission.Target("the bridge", List.of(Hex.of("K17"))),
                new Mission.Target("the village", List.of(Hex.of("K26"))));
        beginBetweenTwo(farApart("fe2b", "X20 SE 100m speed 3")
                .alliedMission(new Mission("raid", Mission.Kind.BOMBING, List.of("tom"), targets, null))
                .setup());

        play(ENTER, KeyCode.DIGIT2, ENTER);

        assertThat(table().privateView(Side.ALLIED).secrets().targets()).containsEntry("raid", 1);
        assertThat(textOf(".top-bar")).contains("target secret").doesNotContain("village");
    }

    @Test
    void deflectionShowsOnTheCard() {
        beginBetweenTwo(skirmish()
                .allied("sopwith-camel", "T15 E 1500m speed 3")
                .german("albatros-d3", "T20 NE 1500m speed 3")
                .with(RuleOption.DEFLECTION)
                .setup());

        play(SPACE);

        assertThat(textOf("#odds-card")).contains("Deflection");
    }

    @Test
    void underInitiativeAndWindEachMovesInTurnAndThenDrifts() {
        beginBetweenTwo(farApart("sopwith-camel", "T20 E 1500m speed 3")
                .with(RuleOption.INITIATIVE)
                .with(RuleOption.WIND)
                .setup());
        assertThat(textOf(".top-bar")).doesNotContain("Defend");

        play(SPACE, SPACE);

        assertThat(table().battle().turn()).isEqualTo(2);
        assertThat(aircraft("tom").hex().distanceTo(Hex.of("T23"))).isEqualTo(1);
    }
}
