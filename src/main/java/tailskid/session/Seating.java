package tailskid.session;

import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Seat;

/** Who sits where, and so whom each decision falls to. */
public record Seating(List<Seat> seats) {

    public Seating {
        seats = List.copyOf(seats);
    }

    public Seat seatOf(String aircraft) {
        return seats.stream()
                .filter(seat -> seat.aircraft().contains(aircraft))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("nobody flies \"" + aircraft + "\""));
    }

    public List<Seat> people() {
        return seats.stream().filter(Seat::isPerson).toList();
    }

    /** Each person once, in the order that gives them their colours and marks. */
    public List<String> names() {
        return people().stream().map(Seat::name).distinct().toList();
    }

    /** The one side that people play, whose secrets may therefore stay on the screen. */
    public Optional<Side> onlySideWatching() {
        List<Side> sides = people().stream().map(Seat::side).distinct().toList();
        return sides.size() == 1 ? Optional.of(sides.get(0)) : Optional.empty();
    }

    /** The seats that may answer a decision. People come first, so that a computer wingman never takes their hex. */
    List<SeatPrompt> prompts(Decision decision) {
        if (decision instanceof Decision.PlaceGuns) {
            Seat gunner = seats.stream()
                    .filter(seat -> seat.side() == decision.side())
                    .max(Comparator.comparing(Seat::ground))
                    .orElseThrow();
            return List.of(new SeatPrompt(gunner, decision, List.of()));
        }
        List<String> aircraft = concerned(decision);
        return aircraft.stream()
                .map(this::seatOf)
                .distinct()
                .sorted(Comparator.comparing(seat -> !seat.isPerson()))
                .map(seat -> new SeatPrompt(
                        seat,
                        decision,
                        aircraft.stream().filter(seat.aircraft()::contains).toList()))
                .toList();
    }

    Seating replacing(Seat seat, Seat changed) {
        return new Seating(
                seats.stream().map(one -> one.equals(seat) ? changed : one).toList());
    }

    private static List<String> concerned(Decision decision) {
        if (decision instanceof Decision.Fly fly) {
            return fly.aircraft();
        }
        return decision instanceof Decision.Fire fire
                ? fire.aircraft()
                : ((Decision.ChooseTarget) decision).mission().aircraft();
    }
}
