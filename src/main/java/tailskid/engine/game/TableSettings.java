package tailskid.engine.game;

/**
 * The settings of a game that are not rules, and whether its players had help.
 *
 * @param moveSeconds how long a person may think before the aircraft flies straight on; 0 for no limit
 * @param hinted whether anyone has asked for a hint
 */
public record TableSettings(int moveSeconds, boolean hinted) {

    public static final TableSettings NONE = new TableSettings(0, false);

    public TableSettings withHint() {
        return new TableSettings(moveSeconds, true);
    }
}
