package tailskid.engine.game;

import java.util.List;
import java.util.Optional;

/**
 * The settings of a game that are not rules, and whether its players had help.
 *
 * @param moveSeconds how long a person may think before the plan on screen is flown; 0 for no limit
 * @param hinted whether anyone has asked for a hint
 * @param reliefs the aircraft that people have taken over
 */
public record TableSettings(int moveSeconds, boolean hinted, List<Relief> reliefs) {

    public static final TableSettings NONE = new TableSettings(0, false);

    /**
     * The moment when a person took an aircraft from the computer, which keeps the credit for what it did until then.
     *
     * @param orders how many the record held
     */
    public record Relief(String aircraft, Skill computer, int orders) {}

    public TableSettings {
        reliefs = List.copyOf(reliefs);
    }

    public TableSettings(int moveSeconds, boolean hinted) {
        this(moveSeconds, hinted, List.of());
    }

    public TableSettings withHint() {
        return new TableSettings(moveSeconds, true, reliefs);
    }

    public Optional<Relief> reliefOf(String aircraft) {
        return reliefs.stream().filter(it -> it.aircraft().equals(aircraft)).findFirst();
    }

    /** For a record that is cut back to so many orders. People keep their aircraft, so what follows is their doing. */
    public TableSettings upTo(int orders) {
        return with(reliefs.stream()
                .map(it -> new Relief(it.aircraft(), it.computer(), Math.min(it.orders(), orders)))
                .toList());
    }

    TableSettings with(List<Relief> otherReliefs) {
        return new TableSettings(moveSeconds, hinted, otherReliefs);
    }
}
