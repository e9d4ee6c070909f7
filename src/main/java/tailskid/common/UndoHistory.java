package tailskid.common;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an editor can undo and redo. Changes that follow each other in one gesture, such as a drag, count as one. */
public final class UndoHistory<T> {

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();

    /** Identifies the gesture of the last change, while more changes may join it. */
    private @Nullable Object gesture;

    /** Notes a state that is about to change, and answers whether the change begins a new step. */
    public boolean record(T now, @Nullable Object partOf) {
        boolean newStep = partOf == null || !partOf.equals(gesture);
        if (newStep) {
            past.push(now);
        }
        gesture = partOf;
        future.clear();
        return newStep;
    }

    public void endGesture() {
        gesture = null;
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    /** The state to go back to, if there is one. */
    public Optional<T> undo(T now) {
        return travel(past, future, now);
    }

    public Optional<T> redo(T now) {
        return travel(future, past, now);
    }

    private Optional<T> travel(Deque<T> from, Deque<T> to, T now) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        endGesture();
        to.push(now);
        return Optional.of(from.pop());
    }
}
