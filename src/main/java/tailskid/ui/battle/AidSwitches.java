package tailskid.ui.battle;

/** Which aids are shown on the map. The choices last from move to move. */
final class AidSwitches {
    private boolean danger;
    private boolean everyShot;

    boolean showsDanger() {
        return danger;
    }

    boolean showsEveryShot() {
        return everyShot;
    }

    void toggleDanger() {
        danger = !danger;
    }

    void toggleEveryShot() {
        everyShot = !everyShot;
    }
}
