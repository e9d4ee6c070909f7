package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Damage;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.Emplacement;
import tailskid.testing.Play;
import tailskid.testing.Stock;

class BalloonTest {
    private static final String BALLOON = "balloon-K26";

    /** Tom flies four hexes east from a hex, toward a balloon at K26. */
    private static Play runIn(String hex) {
        return skirmish()
                .allied("spad-13", hex + " E 800m speed 4")
                .germanBalloon("K26", 800)
                .start()
                .flyStraight("tom");
    }

    private static Play raid() {
        return skirmish()
                .allied("spad-13", "K10 E 500m speed 4")
                .germanBalloon("K26", 800)
                .germanGuns(1, 0, 1)
                .start();
    }

    private static Emplacement aa(String hex) {
        return Emplacement.firingAtWill(Hex.of(hex), Emplacement.Kind.AA);
    }

    private static Emplacement dummy(String hex) {
        return Emplacement.firingAtWill(Hex.of(hex), Emplacement.Kind.DUMMY);
    }

    @Test
    void aBalloonIsWinchedDownEachTurnUntilItIsSafe() {
        Play play = skirmish()
                .allied("spad-13", "T5 E speed 4")
                .germanBalloon("K26", 100)
                .start();

        assertThat(play.flyStraight("tom").battle().sky().balloon(BALLOON).altitude())
                .isEqualTo(50);
        assertThat(play.flyStraight("tom").battle().sky().balloon(BALLOON).state())
                .isEqualTo(Balloon.State.SAFE);
    }

    @ParameterizedTest
    @CsvSource({"4,ALOFT", "5,BURNED"})
    void aScoreOfSevenIgnitesIt(int die, Balloon.State state) {
        Play play = runIn("K19");
        assertThat(play.onlyShot().chanceToIgnite(Stock.RULES)).isEqualTo(6 / 36.0);

        assertThat(play.rolling(5, die)
                        .fire("tom", BALLOON)
                        .battle()
                        .sky()
                        .balloon(BALLOON)
                        .state())
                .isEqualTo(state);
    }

    @Test
    void twelveHitsDeflateItWithNoFireball() {
        Play play = skirmish()
                .allied("spad-13", "speed 4")
                .germanBalloon("K26", 800)
                .start();
        for (int pass = 0; pass < 4; pass++) {
            Balloon balloon = play.battle().sky().balloon(BALLOON);
            assertThat(balloon.isAloft()).isTrue();
            play.restate("tom", "K21 " + balloon.altitude() + "m")
                    .flyStraight("tom")
                    .rolling(3, 4)
                    .fire("tom", BALLOON);
        }

        assertThat(play.battle().sky().balloon(BALLOON).state()).isEqualTo(Balloon.State.DEFLATED);
        assertThat(play.battle().sky().fireballs()).isEmpty();
    }

    @ParameterizedTest(name = "from {0} by {1}, rolling {2}: {3}")
    @CsvSource({"K21,FFFF,6,BURNED", "K20,FRFF,2,BURNED", "K20,FRFF,3,FLYING", "K19,FRFF,1,FLYING"})
    void theFireballKillsInItsHexAndMayKillInItsRing(String hex, String path, int die, Status status) {
        Play play = runIn(hex).rolling(6, 6).fire("tom", BALLOON).rolling(die).fly("tom", path);

        assertThat(play.aircraft("tom").status()).isEqualTo(status);
        assertThat(play.aircraft("tom").crew().isPilotLost()).isEqualTo(status == Status.BURNED);
    }

    @ParameterizedTest(name = "from {0} m to {1} m: {3}")
    @CsvSource({"1100,1100,FFFF,FLYING", "1050,1050,FFFF,BURNED", "1100,1050,FFFFF,BURNED", "550,500,FFFFF,BURNED"})
    void theFireballCatchesEitherSideWithin250Metres(int from, int to, String path, Status status) {
        Play play = skirmish()
                .allied("spad-13", "K19 E 800m speed 4")
                .german("fokker-d7", "M27 SW speed 4 " + from + "m")
                .germanBalloon("K26", 800)
                .start();

        play.flyStraight("tom").rolling(6, 6).fire("tom", BALLOON).fly("hans", 4, to, path);

        assertThat(play.aircraft("hans").status()).isEqualTo(status);
    }

    @Test
    void theFireballBurnsOutAfterTheAttackersNextMove() {
        Play play = runIn("K19").rolling(6, 6).fire("tom", BALLOON);

        assertThat(play.battle().sky().fireballs()).hasSize(1);
        assertThat(play.fly("tom", "FRFF").battle().sky().fireballs()).isEmpty();
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
        U20 | U20 is not on German ground
        K25 | K25 is too near a balloon: keep 2 hexes away
        K24 | K24 can hold only one position
        """)
    void aGunNeedsAGoodSite(String hex, String reason) {
        assertThat(raid().refusal(new Order.PlaceGuns(Side.GERMAN, List.of(dummy("K24"), aa(hex)))))
                .isEqualTo(reason);
    }

    @Test
    void everyGunMustBePlaced() {
        assertThat(raid().refusal(new Order.PlaceGuns(Side.GERMAN, List.of(aa("K24")))))
                .isEqualTo("place every position: AA guns 1, machine guns 0, dummies 1");
    }

    @Test
    void aGunFiresUnaskedInItsOwnSegmentAndIsRevealed() {
        Play play =
                raid().placeGermanGuns(aa("K16"), dummy("K15")).rolling(5, 5).flyStraight("tom");

        assertThat(play.aircraft("tom").damage()).isEqualTo(new Damage(2, List.of(), null));
        assertThat(play.battle().positions())
                .extracting(GroundPosition::revealed)
                .containsExactly(null, GunType.AA);
        assertThat(play.log())
                .contains("T1 No fire from K15", "T1 AA gun K16 fires at Tom: [5][5] −2 = 8 (Range −2): 2 hits");
    }

    @Test
    void hiddenGunsLookAlikeToTheEnemyUntilOneFires() {
        Play one = raid().placeGermanGuns(aa("K21"), dummy("L14"));
        Play other = raid().placeGermanGuns(
                        new Emplacement(
                                Hex.of("K21"), Emplacement.Kind.AA, Emplacement.StandingOrder.POINT_BLANK, null),
                        dummy("L14"));
        Play swapped = raid().placeGermanGuns(
                        dummy("K21"),
                        new Emplacement(Hex.of("L14"), Emplacement.Kind.AA, Emplacement.StandingOrder.NAMED, "tom"));
        List<Play> plays = List.of(one, other, swapped);
        plays.forEach(play -> play.restate("tom", "K5").flyStraight("tom"));
        assertThat(plays)
                .extracting(play -> play.game().view(Side.ALLIED))
                .containsOnly(one.game().view(Side.ALLIED));

        plays.forEach(play -> play.flyStraight("tom"));

        assertThat(other.game().view(Side.ALLIED))
                .isEqualTo(one.game().view(Side.ALLIED))
                .isNotEqualTo(swapped.game().view(Side.ALLIED));
        assertThat(other.log()).isEqualTo(one.log()).contains("T2 No fire from L14");
    }
}
