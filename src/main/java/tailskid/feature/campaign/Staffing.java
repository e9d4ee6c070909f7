package tailskid.feature.campaign;

import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Skill;

/**
 * Who commands.
 *
 * @param allied with {@code german}, how well the computer flies for each side
 */
public record Staffing(List<Commander> commanders, Skill allied, Skill german) {
    /** A person in command of a squadron. The computer has the others. */
    public record Commander(String squadron, String name) {}

    public Staffing {
        commanders = List.copyOf(commanders);
    }

    public Optional<String> commander(String squadron) {
        return commanders.stream()
                .filter(it -> it.squadron().equals(squadron))
                .map(Commander::name)
                .findFirst();
    }

    /** The person who flies a pilot, unless the computer does. */
    Optional<String> player(Airman pilot) {
        return Optional.ofNullable(pilot.player()).or(() -> commander(pilot.squadron()));
    }

    Skill skill(Side side) {
        return side == Side.ALLIED ? allied : german;
    }
}
