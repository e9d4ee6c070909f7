package tailskid.testing;

import tailskid.engine.game.Dice;

/** Finds a stretch of honest dice that falls as a test wants, so the game needs no hook for tests. */
public final class LoadedDice {
    private LoadedDice() {}

    /** Dice whose next faces are these. Each face makes the search six times longer, so ask for eight at most. */
    public static Dice showing(int... faces) {
        int rolled = 0;
        while (!shows(rolled, faces)) {
            rolled++;
        }
        return new Dice(0, rolled);
    }

    private static boolean shows(int rolled, int[] faces) {
        for (int i = 0; i < faces.length; i++) {
            if (new Dice(0, rolled + i).peek(1).faces().get(0) != faces[i]) {
                return false;
            }
        }
        return true;
    }
}
