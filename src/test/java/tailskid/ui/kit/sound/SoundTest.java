package tailskid.ui.kit.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tailskid.engine.game.Order;
import tailskid.engine.rules.Move;
import tailskid.feature.school.Attempt;
import tailskid.feature.school.LessonFile;
import tailskid.session.Table;

class SoundTest {
    @ParameterizedTest
    @EnumSource
    void aSoundIsShortAudibleAndFreeOfClicksAtItsEnds(Sound sound) {
        ShortBuffer samples = ByteBuffer.wrap(sound.samples()).asShortBuffer();
        int loudest = IntStream.range(0, samples.limit())
                .map(i -> Math.abs(samples.get(i)))
                .max()
                .orElseThrow();

        assertThat(samples.limit()).isLessThan(2 * Sound.SAMPLES_PER_SECOND);
        assertThat(loudest).isBetween(Short.MAX_VALUE / 10, Short.MAX_VALUE / 2);
        assertThat(List.of(samples.get(0), samples.get(samples.limit() - 1)))
                .allMatch(sample -> Math.abs(sample) < 200);
    }

    @Test
    void aBalloonRaidIsHeardAsItHappens() {
        Table table = Attempt.at(LessonFile.shipped().get(5)).table();
        table.give(table.automaticOrder().orElseThrow().get());
        table.commit(Order.Fly.of("pupil", new Move(6, 700, "FFFFFFFFF")));
        table.commit(
                Order.Fly.of("pupil", new Move(6, 700, "FFFFFF")).aiming(List.of(new Order.Aim(0, "balloon-M31"))));

        assertThat(table.history().stream().flatMap(transition -> Sound.of(transition).stream()))
                .containsExactly(Sound.ENGINE, Sound.FLAK, Sound.ENGINE, Sound.GUNS, Sound.EXPLOSION);
    }
}
