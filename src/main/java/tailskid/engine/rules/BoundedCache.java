package tailskid.engine.rules;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Keeps what is costly to work out, up to a size in bytes, and then starts afresh. A count of entries would be no
 * bound, since one aircraft's tables can be a hundred times the size of another's. Any thread may use it.
 */
public final class BoundedCache<K, V> {
    public static final int MEGABYTE = 1 << 20;

    /** Below this size of heap, the shared caches shrink in proportion, since the window's pictures need half of 256 MB. */
    private static final double ROOMY_HEAP = 768.0 * MEGABYTE;

    private final Map<K, V> values = new ConcurrentHashMap<>();
    private final long limit;
    private final ToIntFunction<V> bytesOf;
    private long bytes;

    public BoundedCache(long limit, ToIntFunction<V> bytesOf) {
        this.limit = limit;
        this.bytesOf = bytesOf;
    }

    /** One that lasts as long as the program. Its size depends on the heap, so no result may depend on what it holds. */
    public static <K, V> BoundedCache<K, V> shared(int megabytes, ToIntFunction<V> bytesOf) {
        double share = Math.min(1, Runtime.getRuntime().maxMemory() / ROOMY_HEAP);
        return new BoundedCache<>((long) (share * megabytes * MEGABYTE), bytesOf);
    }

    /** The value for a key. Two threads may both work it out, so that neither waits for the other. */
    public V get(K key, Function<K, V> workOut) {
        V value = values.get(key);
        return value != null ? value : keep(key, workOut.apply(key));
    }

    private synchronized V keep(K key, V value) {
        int size = bytesOf.applyAsInt(value);
        if (bytes + size > limit) {
            values.clear();
            bytes = 0;
        }
        if (values.putIfAbsent(key, value) == null) {
            bytes += size;
        }
        return value;
    }
}
