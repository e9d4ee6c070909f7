package tailskid.session;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import tailskid.common.Background;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;

/** Counts down the seconds that each person has for the decision in hand. It runs for one seat at a time. */
final class MoveClock {
    record Reading(Seat seat, String aircraft, int secondsLeft) {}

    private final int allowance;
    private final Background background;
    private final Predicate<Seat> isHeld;
    private final Runnable onChange;
    private final BiConsumer<String, Optional<Order.Enter>> onTimeUp;

    /** By the person's name, so that turning to another aircraft wins no time. */
    private final Map<String, Integer> spent = new HashMap<>();

    private Optional<Reading> reading = Optional.empty();
    private Optional<Order.Enter> pencilled = Optional.empty();
    private Background.Job tick = Background.Job.NONE;

    /** With an allowance of 0, the clock never runs. */
    MoveClock(
            int allowance,
            Background background,
            Predicate<Seat> isHeld,
            Runnable onChange,
            BiConsumer<String, Optional<Order.Enter>> onTimeUp) {
        this.allowance = allowance;
        this.background = background;
        this.isHeld = isHeld;
        this.onChange = onChange;
        this.onTimeUp = onTimeUp;
    }

    Optional<Reading> reading() {
        return reading;
    }

    void start(Seat seat, String aircraft) {
        if (allowance > 0) {
            set(seat, aircraft);
            tick = background.afterASecond(this::tick);
        }
    }

    void turnTo(Seat seat, String aircraft) {
        if (reading.isPresent()) {
            set(seat, aircraft);
            onChange.run();
        }
    }

    void pencilIn(Order.Enter entry) {
        pencilled = Optional.of(entry);
    }

    void stop() {
        tick.cancel();
        reading = Optional.empty();
        pencilled = Optional.empty();
        spent.clear();
    }

    private void tick() {
        Reading now = reading.orElseThrow();
        tick = background.afterASecond(this::tick);
        if (isHeld.test(now.seat())) {
            return;
        }
        if (now.secondsLeft() <= 1) {
            onTimeUp.accept(now.aircraft(), pencilled);
        } else {
            spent.merge(now.seat().name(), 1, Integer::sum);
            turnTo(now.seat(), now.aircraft());
        }
    }

    private void set(Seat seat, String aircraft) {
        reading = Optional.of(new Reading(seat, aircraft, allowance - spent.getOrDefault(seat.name(), 0)));
    }
}
