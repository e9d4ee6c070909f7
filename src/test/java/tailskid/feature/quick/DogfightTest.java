package tailskid.feature.quick;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Result;
import tailskid.engine.game.Skill;
import tailskid.engine.game.Verdict;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Sky;
import tailskid.engine.scenario.Winner;
import tailskid.session.Lineup;
import tailskid.session.Table;
import tailskid.store.library.Fleet;
import tailskid.store.library.Library;
import tailskid.store.save.SaveFile;
import tailskid.testing.Autopilot;
import tailskid.testing.Stock;

class DogfightTest {

    private static final Instant NOW = Instant.parse("2024-04-21T19:00:00Z");
    private static final String COMPUTER = "Computer: " + Skill.USUAL.label();
    private static final LinePlace LEADER = new LinePlace(Side.ALLIED, 0);
    private static final Dogfight USUAL = Dogfight.usual(Library.stock());

    private static Dogfight forPeople(int people) {
        return USUAL.with(USUAL.flights().seating(people)).with(USUAL.rules().with(Dogfight.usualSequence(people)));
    }

    private static Dogfight largest() {
        Flights flights = USUAL.flights().seating(5);
        for (int i = 0; i < Flights.MOST_A_SIDE; i++) {
            flights = flights.plusAircraft(Side.ALLIED).plusAircraft(Side.GERMAN);
        }
        return USUAL.with(flights).withSpares(2);
    }

    private static Table table(Dogfight dogfight) {
        return new Table(dogfight.begin(7, NOW));
    }

    private static List<String> holders(Dogfight dogfight) {
        Lineup lineup = dogfight.lineup();
        return lineup.posts().stream()
                .map(post -> lineup.nameOf(lineup.holder(post)))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"1,1,0", "2,1,1", "3,2,1", "4,2,2", "5,3,2", "6,3,3"})
    void aPresetGivesEachPersonOneAircraftOnEqualSides(int people, int allies, int germans) {
        Table table = table(forPeople(people));

        assertThat(table.seating().people())
                .hasSize(people)
                .allMatch(seat -> seat.aircraft().size() == 1);
        assertThat(table.seating().people())
                .filteredOn(seat -> seat.side() == Side.GERMAN)
                .hasSize(germans);
        assertThat(table.battle().sky().of(Side.ALLIED)).hasSize(allies);
        assertThat(table.battle().sky().of(Side.GERMAN)).hasSize(allies);
    }

    @Test
    void theLinesMirrorEachOtherOneMoveFromContact() {
        Battle battle = Battle.opening(largest().preview());
        List<Aircraft> allies = battle.sky().flying(Side.ALLIED);
        List<Aircraft> germans = battle.sky().flying(Side.GERMAN);

        assertThat(battle.rules().has(RuleOption.SECRET_ORDERS)).isTrue();
        assertThat(allies).hasSize(6);
        for (int i = 0; i < allies.size(); i++) {
            Aircraft ally = allies.get(i);
            Aircraft german = germans.get(i);
            assertThat(battle.board().distanceTo(Edge.NORTH, ally.hex()))
                    .isEqualTo(battle.board().distanceTo(Edge.SOUTH, german.hex()));
            assertThat(ally.hex().step(ally.facing(), 16))
                    .isEqualTo(germans.get(5 - i).hex());
            assertThat(german.facing()).isEqualTo(ally.facing().opposite());
        }
    }

    @Test
    void theSeedTossesForTheFirstMove() {
        assertThat(LongStream.range(0, 10)
                        .mapToObj(seed -> USUAL.begin(seed, NOW)
                                .record()
                                .setup()
                                .scenario()
                                .first()))
                .contains(Side.ALLIED, Side.GERMAN);
    }

    @ParameterizedTest
    @EnumSource(Opening.class)
    void everyChoiceComesBackFromASavedGame(Opening opening, @TempDir Path folder) {
        Dogfight large = largest();
        Dogfight chosen = large.with(large.flights()
                        .edit(
                                LEADER,
                                it -> it.named("Biggles")
                                        .with(Rank.ACE)
                                        .at(2_500)
                                        .with(Stock.type("fokker-d7"))))
                .with(Stock.BASIC)
                .with(opening)
                .withClock(30);
        SaveFile.write(folder.resolve("game.json"), chosen.begin(7, NOW));

        assertThat(Dogfight.of(SaveFile.read(folder.resolve("game.json")))).contains(chosen);
    }

    @Test
    void anotherGameIsNoDogfight() {
        assertThat(Dogfight.of(
                        Table.start(Stock.VOSS, Lineup.of(Stock.VOSS.scenario()).seats(), 1)
                                .saved()))
                .isEmpty();
    }

    @Test
    void pilotsAreNamedAfterTheirPlayersAndNoTwoTagsAgree() {
        Flights flights = forPeople(3).flights().edit(new LinePlace(Side.ALLIED, 1), it -> it.named(" Player\u00851 "));

        assertThat(table(USUAL.with(flights)).battle().roster())
                .extracting(Aircraft::callsign)
                .containsExactly("Player 1", "Player 1 2", "Player 2", "Bruno");
    }

    @Test
    void nobodyStartsAboveTheCeiling() {
        Entrant entrant = USUAL.flights().in(LEADER).at(5_000).with(Stock.type("fe2b"));

        assertThat(entrant.altitude()).isEqualTo(3_350);
        assertThat(entrant.altitudes()).endsWith(3_000, 3_350);
    }

    @Test
    void aDesignMayShareItsIdWithItsOpponent() {
        AircraftType design = Stock.type("spad-13").withId("fokker-dr1");

        assertThat(table(Dogfight.testFlight(Library.stock(), design)).battle().roster())
                .extracting(aircraft -> aircraft.type().maxSpeed())
                .containsExactly(11, 9);
    }

    @Test
    void aRememberedTableTakesUpAChangedDesign() {
        AircraftType changed = Stock.type("spad-13").withId("sopwith-camel");

        assertThat(USUAL.refitted(new Fleet(List.of(changed)))
                        .flights()
                        .in(LEADER)
                        .type())
                .isEqualTo(changed);
    }

    @Test
    void swappingSidesKeepsTheTeamsAndLeavesTheAircraft() {
        Dogfight swapped = forPeople(3).swapped();

        assertThat(holders(swapped)).containsExactly("Player 2", COMPUTER, "Player 1", "Player 3");
        assertThat(swapped.swapped()).isEqualTo(forPeople(3));
        assertThat(holders(USUAL.with(USUAL.flights().plusAircraft(Side.GERMAN)).swapped()))
                .containsExactly(COMPUTER, "Player 1", "Player 1");
    }

    @Test
    void goingHomeIsNoLossButConcedesTheSky() {
        Table table = table(forPeople(2));
        Battle battle = table.battle();
        Battle left = battle.with(battle.sky().with(battle.aircraft("allied-1").with(Status.LEFT_FOR_HOME)));

        assertThat(new Verdict(left).ifDecided())
                .contains(Result.judged(Winner.GERMAN, "Only the Germans are left in the sky."));
    }

    @Test
    void aKillAndARunForHomeLosesToTheSideThatStays() {
        Battle battle = table(forPeople(4)).battle();
        Sky sky = battle.sky().with(battle.aircraft("german-1").with(Status.SHOT_DOWN));
        for (Aircraft ally : battle.sky().of(Side.ALLIED)) {
            sky = sky.with(ally.with(Status.LEFT_FOR_HOME));
        }

        assertThat(new Verdict(battle.with(sky)).ifDecided().map(Result::winner))
                .contains(Winner.GERMAN);
    }

    @Test
    void whileBothSidesStayLossesDecide() {
        Battle battle = table(forPeople(4)).battle();
        Verdict verdict = new Verdict(
                battle.with(battle.sky().with(battle.aircraft("german-1").with(Status.SHOT_DOWN))));

        assertThat(verdict.ifDecided()).isEmpty();
        assertThat(verdict.asItStands().winner()).isEqualTo(Winner.ALLIED);
    }

    @ParameterizedTest
    @CsvSource({"1,false", "2,false", "3,true", "4,false", "5,true", "6,false"})
    void onlyAPresetWithAComputerBesideAPersonHasAWingmanToTakeOver(int people, boolean wingman) {
        assertThat(forPeople(people).flights().hasWingmanToTakeOver()).isEqualTo(wingman);
    }

    @Test
    void theSeedSettlesTheStartAndFreshSeedsVaryIt() {
        assertThat(start(USUAL, 7)).isEqualTo(start(USUAL, 7));
        assertThat(LongStream.range(0, 20).mapToObj(seed -> start(USUAL, seed)).distinct())
                .hasSizeGreaterThan(15);
    }

    @Test
    void everyStartIsOutOfRangeClearOfTheEdgesAndTheSameForBothSides() {
        Dogfight dogfight = largest();
        Board board = dogfight.board();
        for (long seed = 0; seed < 500; seed++) {
            List<Position> start = start(dogfight, seed);
            List<Position> allies = start.subList(0, 6);
            List<Position> germans = start.subList(6, 12);

            assertThat(start).allMatch(it -> board.distanceToNearestEdge(it.hex()) >= 3);
            for (int i = 0; i < allies.size(); i++) {
                assertThat(seenFrom(allies.get(i), germans)).isEqualTo(seenFrom(germans.get(i), allies));
                assertThat(seenFrom(allies.get(i), germans)).allMatch(it -> it.distanceTo(Hex.ORIGIN) >= 16);
                assertThat(board.distanceTo(Edge.NORTH, allies.get(i).hex()))
                        .isEqualTo(board.distanceTo(Edge.SOUTH, germans.get(i).hex()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Opening.class)
    void everyOpeningGivesEachAircraftAClearHexOfItsOwn(Opening opening) {
        Dogfight dogfight = largest().with(opening);
        for (long seed = 0; seed < 100; seed++) {
            Sky sky = dogfight.begin(seed, NOW).record().game().battle().sky();

            assertThat(sky.flying()).noneMatch(sky.weather()::hides);
            assertThat(sky.flying())
                    .map(Aircraft::hex)
                    .doesNotHaveDuplicates()
                    .allMatch(hex -> sky.board().distanceToNearestEdge(hex) >= 3);
        }
    }

    @Test
    void inABounceTheSideThatWinsTheTossIsInTheOthersSun() {
        for (long seed = 0; seed < 50; seed++) {
            GameRecord record = USUAL.with(Opening.BOUNCE).begin(seed, NOW).record();
            Sky sky = record.game().battle().sky();
            Aircraft attacker = sky.flying(record.setup().scenario().first()).get(0);
            Aircraft quarry = sky.flying(attacker.side().enemy()).get(0);

            assertThat(sky.weather().isInTheSunOf(attacker.hex(), attacker.altitude(), quarry.hex(), quarry.altitude()))
                    .isTrue();
        }
    }

    @Test
    void aMeleeLooksTheSameFromEitherSide() {
        for (long seed = 0; seed < 50; seed++) {
            List<Position> start = start(forPeople(4).with(Opening.MELEE), seed);

            assertThat(seenFrom(start.get(0), start.subList(2, 4)))
                    .isEqualTo(seenFrom(start.get(2), start.subList(0, 2)));
        }
    }

    @Test
    void aFreshSeedIsTooLongToSearchForAndCanStillBeTyped() {
        long seed = Seeds.unguessable(Long.MIN_VALUE);

        assertThat(seed).isGreaterThan(1L << 56);
        assertThat(Seeds.read("", () -> seed).orThrow()).isEqualTo(seed);
        assertThat(Seeds.read(Long.toString(seed), () -> 0).orThrow()).isEqualTo(seed);
    }

    private static List<Position> start(Dogfight dogfight, long seed) {
        Sky sky = dogfight.begin(seed, NOW).record().game().battle().sky();
        return Lists.mapped(
                dogfight.flights().places(),
                place -> sky.findAircraft(place.id()).orElseThrow().position());
    }

    private static List<Hex> seenFrom(Position own, List<Position> others) {
        return Lists.mapped(others, other -> other.hex().seenFrom(own.hex(), own.facing()));
    }

    @Test
    void aPersonComesBackInAFreshAircraft() {
        Table table = Autopilot.until(
                table(forPeople(2).withSpares(1)), battle -> battle.roster().size() > 2);
        Aircraft downed = table.battle().roster().stream()
                .filter(it -> it.status().isDowned())
                .findFirst()
                .orElseThrow();
        Aircraft fresh = table.battle().aircraft(downed.id() + "-2");

        assertThat(table.battle().isOver()).isFalse();
        assertThat(fresh.callsign()).isEqualTo(downed.callsign() + " II");
        assertThat(table.seating().seatOf(fresh.id())).isEqualTo(table.seating().seatOf(downed.id()));
    }

    @Test
    void aFinishedGameGivesEachPersonTheirVictoriesAndLosses() {
        Table table = Autopilot.finish(table(forPeople(4)));
        List<Aircraft> downed = table.battle().roster().stream()
                .filter(it -> it.status().isDowned())
                .toList();

        assertThat(downed).isNotEmpty();
        assertThat(Scoreboard.entry(table, NOW).players())
                .containsExactlyInAnyOrderElementsOf(table.battle().roster().stream()
                        .map(it -> new Scores.Share(
                                it.callsign(),
                                table.battle().victories(it).size(),
                                downed.contains(it) ? 1 : 0,
                                table.battle().result().winner() == Winner.of(it.side())))
                        .toList());
    }

    @Test
    void anEveningRunsBackToTheLastLongBreak() {
        Scores scores = Scores.NONE
                .plus(fight(30, new Scores.Share("Sam", 9, 0, true)))
                .plus(fight(8, new Scores.Share("alex", 1, 1, false), new Scores.Share("Sam", 1, 0, true)))
                .plus(fight(3, new Scores.Share("Alex", 2, 0, true)));

        assertThat(Scoreboard.of(scores, NOW))
                .isEqualTo(new Scoreboard(
                        2,
                        List.of(
                                new Scoreboard.Standing("Alex", 3, 1, 1, 2),
                                new Scoreboard.Standing("Sam", 1, 0, 1, 1))));
        assertThat(Scoreboard.of(scores, NOW.plusSeconds(4 * 3_600)).games()).isZero();
        assertThat(Scoreboard.of(scores.wiped().plus(fight(3)), NOW).games()).isZero();
    }

    private static Scores.Fight fight(int hoursAgo, Scores.Share... shares) {
        return new Scores.Fight("game-" + hoursAgo, NOW.getEpochSecond() - 3_600L * hoursAgo, List.of(shares), false);
    }
}
