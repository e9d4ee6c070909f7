package tailskid.engine.pilot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tailskid.engine.pilot.PilotFlights.toTheDeath;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Order;
import tailskid.engine.game.Plot;
import tailskid.engine.game.Secrets;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Skill;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.Sky;
import tailskid.engine.rules.Weather;
import tailskid.testing.Play;

class PlotSearchTest {

    private static Play duel(String tom, String hans) {
        return toTheDeath()
                .allied("albatros-d3", tom)
                .german("albatros-d3", hans)
                .with(RuleOption.SECRET_ORDERS)
                .start();
    }

    private static Plot plot(Play play, Skill skill, long seed) {
        return ((Order.Lock) Pilot.of(skill, seed).decide(play.game().view(Side.ALLIED), List.of("tom"))).plot();
    }

    @ParameterizedTest
    @EnumSource(names = {"VETERAN", "EXPERT"})
    void aPilotMixesHisPlots(Skill skill) {
        Play play = duel("T15 E 1500m speed 8", "V22 W 1500m speed 8");

        assertThat(LongStream.range(0, 12)
                        .mapToObj(seed -> plot(play, skill, seed))
                        .distinct()
                        .count())
                .isGreaterThan(3);
    }

    @ParameterizedTest
    @EnumSource(names = {"NOVICE", "VETERAN", "EXPERT"})
    void aTailerAnswersThePlotThatHeIsShown(Skill skill) {
        Play play = duel("T15 E 1500m speed 7", "T17 E 1500m speed 7")
                .order(new Order.Lock(Plot.of("hans", new Move(7, 1500, "FLFF"))));

        play.order(new Order.Lock(plot(play, skill, 1)));

        assertThat(play.shots()).extracting(Shot::shooter).containsExactly("tom");
    }

    @ParameterizedTest
    @ValueSource(strings = {"albatros-d3", "bristol-f2b", "fe2b"})
    void theQuickReckoningOfShotsAgreesWithTheReferee(String type) {
        Battle clear = toTheDeath()
                .allied(type, "T15 E 1500m speed 5")
                .german("albatros-d3", "T30 W 1500m speed 7")
                .with(RuleOption.SECRET_ORDERS)
                .start()
                .battle();
        Sky sky = new Sky(
                clear.rules(), clear.board(), clear.sky().aircraft(), List.of(), new Weather(Facing.SW, List.of()));
        Battle battle = clear.with(sky);
        Strategy strategy = new Strategy(new SideView(Side.ALLIED, battle, Secrets.NONE));
        Aircraft tom = battle.aircraft("tom");
        PlotThreat threat = new PlotThreat(tom, battle.aircraft("hans"), strategy, battle);
        PlotOption from = PlotOption.at(tom.flight(), sky);
        Random random = new Random(1);
        int withShots = 0;

        for (Hex hex : tom.hex().within(8)) {
            Facing facing = Facing.fromEast(random.nextInt(6));
            Flight ending = new Flight(
                    new Position(hex, facing, 1250 + 50 * random.nextInt(11)),
                    7,
                    facing,
                    false,
                    random.nextBoolean() ? Aerobatic.SPLIT_S : null);
            Aircraft hans = battle.aircraft("hans").with(ending);
            PlotOption at = PlotOption.at(ending, sky);
            double refereed = Gunnery.in(sky).shots(tom, sky.with(hans), FiringRole.PLOTTED).stream()
                    .mapToDouble(shot -> Math.max(0, new ShotValue(strategy, battle).worth(tom, shot, hans)))
                    .sum();

            assertThat(threat.shots(from, at, from.toward(at), at.toward(from)))
                    .as("at %s", ending)
                    .isCloseTo(refereed, within(1e-9));
            withShots += refereed > 0 ? 1 : 0;
        }
        assertThat(withShots).isGreaterThan(8);
    }

    @Test
    void aGuessFavoursPointingAtTheEnemy() {
        Play play = duel("T15 E 1500m speed 8", "T26 W 1500m speed 8");
        Guess guess = new Guess(play.game().view(Side.ALLIED), play.aircraft("tom"));

        assertThat(guess.given(Flight.placed(new Position(Hex.of("T19"), Facing.E, 1500), 8))
                        .hits())
                .isPositive();
        assertThat(guess.given(Flight.placed(new Position(Hex.of("T17"), Facing.W, 1500), 8))
                        .hits())
                .isZero();
        assertThat(guess.whereabouts())
                .singleElement()
                .satisfies(hans -> assertThat(hans.hexes())
                        .contains(Hex.of("T22"))
                        .containsAll(hans.likely().keySet()));
    }

    @Test
    void theReviewFaultsAPlotThatThrowsAwayASureShot() {
        Play play = duel("T15 E 1500m speed 7", "T17 E 1500m speed 7")
                .order(new Order.Lock(Plot.of("hans", new Move(7, 1500, "FFFF"))));
        SideView view = play.game().view(Side.ALLIED).foreseeing();

        Review wasted = Review.of(view, Order.Fly.of("tom", new Move(7, 1500, "FLFF")));

        assertThat(wasted.cost()).isGreaterThan(0.1);
        assertThat(wasted.better().reason()).startsWith("It fires at Hans");
        assertThat(Review.of(view, wasted.better().order()).cost()).isZero();
    }

    @Test
    void aPilotFarAboveHisEnemyComesDownToFight() {
        Play play = duel("T15 E 1500m speed 7", "T19 E 800m speed 7");

        assertThat(plot(play, Skill.VETERAN, 1).move().altitude()).isLessThan(1500);
    }
}
