package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Play.lock;
import static tailskid.testing.Skirmish.secretOrders;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.common.Lists;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Initiative;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Sky;
import tailskid.engine.rules.SpeedAndHeight;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Start;
import tailskid.store.library.RulesFile;
import tailskid.testing.Play;
import tailskid.testing.Samples;
import tailskid.testing.Skirmish;
import tailskid.testing.Stock;

/** The sequence of a round, and the half move. */
class SecretOrdersTest {
    @Test
    void askingForOneSequenceReplacesTheOther() {
        Rules secret = Stock.RULES.with(RuleOption.INITIATIVE).with(RuleOption.SECRET_ORDERS);

        assertThat(secret.options()).containsExactly(RuleOption.SECRET_ORDERS);
        assertThat(secret.with(RuleOption.INITIATIVE).options()).containsExactly(RuleOption.INITIATIVE);
    }

    @Test
    void aTurnIsWinchingTwoRoundsAndThenTheWind() {
        Play play = secretOrders()
                .with(RuleOption.WIND)
                .german("albatros-d3", "T20 E speed 4")
                .germanBalloon("K26", 800)
                .start();

        play.plotStraight("hans");
        assertThat(play.log()).last().isEqualTo("T1 Second round");
        assertThat(play.battle().sky().balloon("balloon-K26").altitude()).isEqualTo(750);
        assertThat(play.events(FlowEvent.WindBlew.class)).isEmpty();

        play.plotStraight("hans");
        assertThat(play.battle().turn()).isEqualTo(2);
        assertThat(play.battle().sky().balloon("balloon-K26").altitude()).isEqualTo(700);
        assertThat(play.events(FlowEvent.WindBlew.class)).hasSize(1);
    }

    @Test
    void eitherSideMayLockFirstAndNobodyMovesUntilAllHave() {
        Play play = secretOrders()
                .german("albatros-d3", "K5 E speed 4")
                .allied("se5a", "T20 E speed 4")
                .start();

        assertThat(play.plotStraight("tom").aircraft("tom").hex()).hasToString("T20");
        assertThat(play.refusal(lock("tom", new Move(4, 1500, "FR")))).isEqualTo("Tom's plot is already locked");
        assertThat(play.refusal(Order.Fly.of("hans", new Move(4, 1500, "FF"))))
                .isEqualTo("the Germans must plot first");
        assertThat(play.plotStraight("hans").aircraft("tom").hex()).hasToString("T22");
    }

    @Test
    void anArrivalsPlaceIsPartOfItsPlotAndItIsNotTailedUntilThen() {
        Play play = secretOrders()
                .arriving(Side.ALLIED, "se5a", Start.on(Edge.WEST, 1500, 1), null)
                .german("albatros-d3", "U2 W speed 3")
                .start();
        Move move = new Move(4, 1500, "FF");

        assertThat(play.battle().decisions()).hasSize(2);
        assertThat(play.refusal(lock("tom", move))).isEqualTo("Tom must enter first");
        assertThat(play.refusal(new Order.Lock(Plot.stayingOff("tom")))).isEqualTo("Tom must enter now");
        play.order(new Order.Lock(new Plot("tom", new Position(Hex.of("K1"), Facing.E, 1500), move, false)));
        assertThat(play.aircraft("tom").isFlying()).isFalse();
        assertThat(play.plot("hans", "FR").aircraft("tom").hex()).hasToString("K3");
    }

    @Test
    void aTailerPlotsAfterSeeingHisQuarrysPlot() {
        Play play = secretOrders()
                .german("albatros-d3", "T20 E speed 4")
                .allied("se5a", "T22 E speed 4")
                .start();

        assertThat(play.refusal(lock("hans", new Move(4, 1500, "FF")))).isEqualTo("it is not Hans's wave");
        play.plotStraight("tom");
        assertThat(play.game().view(Side.GERMAN).battle().segment().plotting().shown())
                .containsExactly(Plot.of("tom", new Move(4, 1500, "FF")));
        assertThat(play.decision()).isEqualTo(new Decision.MakePlots(Side.GERMAN, List.of("hans")));
    }

    @Test
    void aPlotIsShownOnlyWhenItsWholeWaveHasLockedAndOnlyIfItIsTailed() {
        Play play = secretOrders()
                .german("albatros-d3", "T20 E speed 4")
                .allied("se5a", "T22 E speed 4")
                .allied("se5a", "T24 E speed 4")
                .start();

        assertThat(play.plotStraight("tom").battle().segment().plotting().shown())
                .isEmpty();
        assertThat(play.plotStraight("dick").battle().segment().plotting().shown())
                .as("Hans tails only the nearer")
                .extracting(Plot::aircraft)
                .containsExactly("tom");
    }

    @Test
    void aChainOfTailsPlotsFromTheFront() {
        Play play = secretOrders()
                .german("albatros-d3", "T20 E speed 4")
                .allied("se5a", "T22 E speed 4")
                .allied("se5a", "T18 E speed 4")
                .start();

        assertThat(play.decision().aircraft()).containsExactly("tom");
        assertThat(play.plotStraight("tom").decision().aircraft()).containsExactly("hans");
        assertThat(play.plotStraight("hans").decision().aircraft()).containsExactly("dick");
    }

    @Test
    void inARingNobodyIsTailing() {
        Play play = secretOrders()
                .german("albatros-d3", "T20 E")
                .allied("se5a", "T22 NE")
                .german("albatros-d3", "V23 NW")
                .allied("se5a", "X22 W")
                .german("albatros-d3", "X20 SW")
                .allied("se5a", "V19 SE")
                .start();
        Sky sky = play.battle().sky();

        assertThat(new Initiative(sky).tailing()).as("each is placed to").hasSize(6);
        assertThat(play.battle().decisions()).flatMap(Decision::aircraft).hasSize(6);
    }

    @Test
    void diceAreRolledOnlyWhenAllHaveMovedInTheScenariosOrder() {
        Play play = secretOrders()
                .german("albatros-d3", "K5 E speed 4")
                .allied("sopwith-camel", "T20 E speed 4")
                .start();
        for (String id : List.of("hans", "tom")) {
            Navigator navigator = new Navigator(play.aircraft(id), play.battle().sky());
            SpeedAndHeight overdive = Lists.first(navigator.envelope().speedsAndHeights(), SpeedAndHeight::overdive)
                    .orElseThrow();
            play.rolling(6, 6).order(lock(id, navigator.endings(overdive).get(0).move()));
        }

        assertThat(play.events(FlightEvent.class))
                .extracting(event -> event.getClass().getSimpleName() + " " + event.aircraft())
                .containsExactly("Moved tom", "Moved hans", "Overdived tom", "Overdived hans");
    }

    @ParameterizedTest(name = "round {0}, speed {1} to {2}, to {3} m: {4}")
    @CsvSource(delimiter = '|', textBlock = """
            1 | 9 | 9 | 1500 | 5 MP
            2 | 9 | 9 | 1500 | 4 MP
            2 | 3 | 3 | 1500 | 1 MP
            1 | 6 | 7 | 1500 | 4 MP
            1 | 6 | 8 | 1500 | speed changes by 1 at most
            1 | 6 | 4 | 1500 | speed changes by 1 at most
            1 | 9 | 7 | 1400 | 5 MP
            1 | 9 | 9 | 1600 | 4 MP
            1 | 9 | 9 | 1650 | it can climb 100 m at most
            2 | 9 | 9 | 1600 | it can climb 50 m at most
            1 | 4 | 4 | 1550 | at least 2 MP must remain
            2 | 4 | 4 | 1550 | 1 MP
            2 | 3 | 3 | 1550 | at least 1 MP must remain
            1 | 6 | 6 | 1300 | 5 MP
            1 | 6 | 6 | 1250 | 6 MP, overdiving
            1 | 6 | 6 | 1150 | it can dive 300 m at most
            """)
    void anAlbatrosHasHalfAMove(int round, int last, int speed, int altitude, String expected) {
        Play play = secretOrders().german("albatros-d3", "T20 E speed " + last).start();
        if (round == 2) {
            play.plotStraight("hans");
        }
        Ruling<String> ruling = new Navigator(
                        play.aircraft("hans"), play.battle().sky())
                .envelope()
                .speedAndHeight(speed, altitude)
                .map(it -> it.points() + " MP" + (it.overdive() ? ", overdiving" : ""));

        ruling.allowed()
                .ifPresentOrElse(
                        allowed -> assertThat(allowed).isEqualTo(expected),
                        () -> assertThat(ruling.refusal().orElseThrow()).contains(expected));
    }

    @ParameterizedTest
    @CsvSource({"4,BROKE_UP", "5,FLYING"})
    void aHalfMoveHasItsOwnOverdiveRisk(int die, Status status) {
        String house = """
                {"format": 1, "id": "frail", "name": "Frail", "secretOrders": {"flight": {"wingsFailOn": 4}}}""";
        Play play = Skirmish.skirmish()
                .under(Rules.tournament(Samples.read(RulesFile.KIND, house)))
                .with(RuleOption.SECRET_ORDERS)
                .german("albatros-d3", "T20 E speed 6")
                .start();

        assertThat(play.rolling(die)
                        .plot("hans", 6, 1250, "FFFFFF")
                        .aircraft("hans")
                        .status())
                .isEqualTo(status);
    }

    @Test
    void aGliderSinks50MetresARound() {
        Play play = secretOrders()
                .german("albatros-d3", "K20 E speed 3 engine-stopped")
                .start();

        assertThat(play.refusal(lock("hans", new Move(3, 1500, "FF")))).contains("must sink to 1,450 m");
        assertThat(play.plot("hans", 3, 1450, "FF").aircraft("hans").altitude()).isEqualTo(1450);
    }

    @Test
    void twoAircraftMayShareAPlaceAndThenCannotFireAtEachOther() {
        Play play = secretOrders()
                .german("albatros-d3", "T20 E speed 4")
                .allied("fe2b", "T24 W speed 4")
                .start();

        play.plotStraight("hans", "tom");

        assertThat(play.aircraft("hans").hex()).isEqualTo(play.aircraft("tom").hex());
        assertThat(play.aircraft("hans").altitude())
                .isEqualTo(play.aircraft("tom").altitude());
        assertThat(play.decision()).isInstanceOf(Decision.MakePlots.class);
    }

    @Test
    void aBalloonStillBlocks() {
        Play play = secretOrders()
                .allied("se5a", "K24 E 750m speed 4")
                .germanBalloon("K26", 800)
                .start();

        assertThat(play.refusal(lock("tom", new Move(4, 750, "FF")))).isEqualTo("K26 is taken at 750 m");
    }

    @Test
    void spottingCountsSecondRoundsOnly() {
        Mission.Target target = new Mission.Target("a battery", List.of(Hex.of("K23")));
        Play play = secretOrders()
                .allied("fe2b", "K20 E speed 4")
                .alliedMission(new Mission("job", Mission.Kind.SPOTTING, List.of("tom"), List.of(target), null))
                .start();

        assertThat(play.plotStraight("tom").events(MissionEvent.WorkDone.class)).isEmpty();
        assertThat(play.plotStraight("tom").events(MissionEvent.WorkDone.class)).hasSize(1);
    }
}
