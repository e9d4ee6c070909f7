package tailskid.common;

import java.util.Optional;
import java.util.function.Function;

/** A value, or the reason why it was refused. */
public sealed interface Ruling<T> {

    record Allowed<T>(T value) implements Ruling<T> {}

    record Refused<T>(String reason) implements Ruling<T> {}

    static <T> Ruling<T> allow(T value) {
        return new Allowed<>(value);
    }

    static <T> Ruling<T> refuse(String reason) {
        return new Refused<>(reason);
    }

    default boolean isAllowed() {
        return this instanceof Allowed;
    }

    default Optional<T> allowed() {
        return this instanceof Allowed<T> allowed ? Optional.of(allowed.value()) : Optional.empty();
    }

    default Optional<String> refusal() {
        return this instanceof Refused<T> refused ? Optional.of(refused.reason()) : Optional.empty();
    }

    /** The value, where a refusal would be a fault in the program. */
    default T orThrow() {
        return allowed().orElseThrow(() -> new IllegalStateException(refusal().orElseThrow()));
    }

    default <U> Ruling<U> then(Function<T, Ruling<U>> next) {
        return this instanceof Allowed<T> allowed
                ? next.apply(allowed.value())
                : refuse(refusal().orElseThrow());
    }

    default <U> Ruling<U> map(Function<T, U> change) {
        return then(value -> allow(change.apply(value)));
    }
}
