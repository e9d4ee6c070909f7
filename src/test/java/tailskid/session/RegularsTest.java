package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tailskid.testing.Stock;

class RegularsTest {

    private static final Lineup DUEL = Lineup.of(Stock.VOSS.scenario()).duel();

    private static Regulars regulars(String... names) {
        return new Regulars(List.of(names));
    }

    @Test
    void theLatestComeFirstAndNobodyTwice() {
        assertThat(regulars("Alex", "Sam")
                        .after(List.of(" sam ", "Player 2", "", "Kim"))
                        .names())
                .containsExactly("sam", "Kim", "Alex");
    }

    @Test
    void theEarliestGoWhenThereAreMoreThanATableSeats() {
        assertThat(regulars("A", "B", "C", "D", "E", "F").after(List.of("G")).names())
                .containsExactly("G", "A", "B", "C", "D", "E");
    }

    @Test
    void numbersFollowTheNames() {
        assertThat(regulars("Alex").first(2)).containsExactly("Alex", "Player 2");
        assertThat(regulars("Alex").fill(DUEL).names()).containsExactly("Alex", "Player 2");
    }

    @Test
    void fillingLeavesATypedNameAndDoesNotRepeatIt() {
        Lineup typed = DUEL.withPlayer(1, Player.named("alex"));

        assertThat(regulars("Alex", "Sam").fill(typed).names()).containsExactly("Sam", "alex");
    }

    @Test
    void anEarlierTableKeepsItsPlacesAndSeatsWhoeverHasPlayedSince() {
        Lineup earlier = regulars("Alex", "Sam").fill(DUEL);

        assertThat(regulars("Sam", "Alex").recall(earlier).names()).containsExactly("Alex", "Sam");
        assertThat(regulars("Kim", "Alex", "Sam").recall(earlier).names()).containsExactly("Alex", "Kim");
        assertThat(Regulars.NONE.recall(earlier)).isEqualTo(earlier);
    }
}
