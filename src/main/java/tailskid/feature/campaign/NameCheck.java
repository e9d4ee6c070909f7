package tailskid.feature.campaign;

import java.util.Optional;

/** Validates the name of an airman or a player. */
public final class NameCheck {
    private static final int LONGEST = 40;

    private NameCheck() {}

    public static Optional<String> refusal(String name) {
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            return Optional.of("a name must be one line of text");
        }
        return name.strip().length() > LONGEST
                ? Optional.of("a name has at most " + LONGEST + " letters")
                : Optional.empty();
    }
}
