package tailskid.store.library;

import java.nio.file.Path;
import java.util.Optional;

/** A file whose kind was not known beforehand, and its value. */
public record KnownFile<T>(Path path, FileKind<T> kind, T value) {
    /** The value, if the file is of a kind. */
    @SuppressWarnings("unchecked") // The same kind has the same type of value.
    public <U> Optional<U> as(FileKind<U> wanted) {
        return kind.equals(wanted) ? Optional.of((U) value) : Optional.empty();
    }
}
