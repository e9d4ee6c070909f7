package tailskid.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tailskid.engine.map.Facing;
import tailskid.testing.Outsize;

class BoundedCacheTest {
    @Test
    void keepsValuesOnlyWhileTheyFit() {
        BoundedCache<Integer, byte[]> cache = new BoundedCache<>(100, bytes -> bytes.length);
        byte[] first = cache.get(40, byte[]::new);

        cache.get(60, byte[]::new);
        assertThat(cache.get(40, byte[]::new)).isSameAs(first);

        cache.get(1, byte[]::new);
        assertThat(cache.get(40, byte[]::new)).isNotSameAs(first);
    }

    @Test
    void theReachesInOpenSkyAreLetGoLongBeforeTheyFillTheHeap() {
        Handling shortest = new Handling(Outsize.TYPE.maneuver(), 1, 0);
        Reach first = Reach.inOpenSky(Facing.E, shortest);

        long bytes = 0;
        for (int i = 0; bytes < 64 * BoundedCache.MEGABYTE; i++) {
            bytes += Reach.inOpenSky(Facing.fromEast(i), new Handling(Outsize.TYPE.maneuver(), 30, i / 6))
                    .bytes();
        }

        assertThat(Reach.inOpenSky(Facing.E, shortest)).isNotSameAs(first);
    }
}
