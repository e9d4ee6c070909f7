package tailskid.feature.workshop;

/**
 * The power plant.
 *
 * @param horsepower that of each engine
 */
public record Engine(EngineType type, int horsepower, int count) {
    int totalHorsepower() {
        return horsepower * count;
    }

    /** Whether the whole aircraft feels the spin of one rotary. */
    boolean isLoneRotary() {
        return type == EngineType.ROTARY && count == 1;
    }
}
