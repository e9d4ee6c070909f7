package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tailskid.compatibility.GoldenFiles;
import tailskid.compatibility.StoredTypes;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Event;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.SavedGame;
import tailskid.engine.log.Narrator;
import tailskid.engine.log.Transition;
import tailskid.store.json.Json;
import tailskid.store.save.SaveFile;

/** Java 17 cannot check that an {@code instanceof} chain is complete, so every subtype goes through the main ones. */
class EverySubtypeTest {

    private final Set<Class<?>> seen = new HashSet<>();

    @Test
    void everyEventOrderAndDecisionPassesThroughTheLogTheSeatingAndTheCodec() {
        GoldenFiles.games().forEach(file -> replay(SaveFile.read(file)));

        assertThat(seen)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Event.class, Order.class, Decision.class)
                        .flatMap(family -> StoredTypes.members(family).stream())
                        .toList());
    }

    private void replay(SavedGame saved) {
        Seating seating = new Seating(saved.seats());
        Game game = after(saved.record().unstarted(), saved.record().opening());
        for (GameRecord.Entry entry : saved.record().entries()) {
            checkSeating(seating, game.battle().decision().orElseThrow(), entry.order());
            checkCodec(entry.order(), Order.class);
            game = after(game, entry.events());
        }
    }

    private Game after(Game game, List<Event> events) {
        events.forEach(event -> checkCodec(event, Event.class));
        for (Transition transition : Transition.of(game.battle(), events)) {
            Narrator.tell(transition.before(), transition.event())
                    .ifPresent(line -> assertThat(line.text()).isNotBlank());
        }
        return game.after(events);
    }

    private void checkSeating(Seating seating, Decision decision, Order order) {
        seen.add(decision.getClass());
        List<SeatPrompt> prompts = seating.prompts(decision);
        boolean permitted = seating.seats().stream()
                .anyMatch(seat -> seating.permit(seat, order, prompts).isAllowed());

        assertThat(prompts).isNotEmpty().allMatch(prompt -> prompt.seat().side() == decision.side());
        assertThat(permitted)
                .as("some seat may give %s", order)
                .isEqualTo(!(order instanceof Order.ChangeDice || order instanceof Order.CallTime));
    }

    private <T> void checkCodec(T value, Class<T> family) {
        seen.add(value.getClass());
        assertThat(Json.MAPPER.readValue(Json.write(value, 0), family)).isEqualTo(value);
    }
}
