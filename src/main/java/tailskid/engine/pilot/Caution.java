package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.GunState;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.rules.DamageRules;

/**
 * The weights that a pilot gives to what may follow his move.
 *
 * @param wariness the weight of the enemy's best reply
 * @param tailWeight the weight of ending on an enemy's tail
 * @param teamwork whether he counts on any wingman to draw fire, and not only on one whom he escorts
 */
record Caution(double wariness, double tailWeight, boolean teamwork) {
    /** Takes the best shot now. */
    static final Caution RASH = new Caution(0, 0, false);

    /** Fears a reply as much as he values a shot. */
    static final Caution SHY = new Caution(1, 1, false);

    /** Well under 1, since a pilot who only ever ducks is worn down by long shots. */
    private static final double WARINESS = 0.6;

    private static final double LEAST_ODDS = 0.7;
    private static final double MOST_ODDS = 1.3;

    /** Scales wariness for a pilot with a mission, who cannot wait for a safe moment. */
    private static final double ON_A_MISSION = 0.8;

    /** The added wariness of a pilot who has only to get home, while there is time for detours. */
    private static final double HOMEWARD = 3;

    private static final double FAR_SIGHTED = 1.4;

    /** Beyond this many hexes from his friends' fight, a pilot keeps only a share of his wariness. */
    private static final int STRAYED = 12;

    private static final double RECALLED = 0.35;

    /** Turns without a shot after which wariness starts to fade, and the turns it takes to go. */
    private static final double PATIENCE = 3;

    private static final double FADING = 3;

    /** The share of the turns after which wariness fades in any case, and how fast it then does. */
    private static final double UNHURRIED = 0.3;

    private static final double HURRY = 2;

    /**
     * Wary by the odds, since the stronger side gains by trading hits. Two wary pilots would circle for ever, so a
     * pilot with something still to do grows bold when nobody fires, and as time runs out.
     */
    static Caution wary(Strategy strategy, Battle battle, Aircraft aircraft) {
        Intent intent = strategy.intent(aircraft);
        int gap = intent == Intent.FIGHT ? gapToTheFight(battle, aircraft) : 0;
        double wariness = switch (intent) {
            case FIGHT -> (gap > STRAYED ? RECALLED : 1) * odds(battle, aircraft.side()) * patience(battle);
            case ESCORT -> ON_A_MISSION * odds(battle, aircraft.side()) * patience(battle);
            case BURN_BALLOONS, WORK -> ON_A_MISSION * patience(battle);
            case GO_HOME -> 1 + HOMEWARD * timeInHand(battle);
            case GLIDE, EVADE -> 1;
        };
        return new Caution(
                WARINESS * wariness, 1, gap > battle.rules().tables().gunnery().maxRange());
    }

    Caution withTeamwork() {
        return new Caution(wariness, tailWeight, true);
    }

    /**
     * For a pilot whose search also sees his own next shot, and who can therefore give the enemy's nearly full weight.
     */
    Caution farSighted() {
        return new Caution(FAR_SIGHTED * wariness, tailWeight, true);
    }

    /**
     * How many hexes a fit pilot of the larger side is from a fight that has begun, and 0 for any other. Each of a flight
     * fears the enemy's one shot as if it were meant for him, and the others' shooting keeps his patience fresh, so he
     * could stay away to the end. Out of range he therefore counts on his friends to draw fire, and further out he dares.
     */
    private static int gapToTheFight(Battle battle, Aircraft aircraft) {
        List<Aircraft> enemies = battle.sky().flying(aircraft.side().enemy());
        boolean needed = battle.sky().flying(aircraft.side()).size() > enemies.size()
                && lastShot(battle) > 0
                && new DamageRules(battle.rules()).isFitToFight(aircraft);
        return needed
                ? enemies.stream()
                        .mapToInt(enemy -> enemy.hex().distanceTo(aircraft.hex()))
                        .min()
                        .orElse(0)
                : 0;
    }

    private static double odds(Battle battle, Side side) {
        return Math.max(LEAST_ODDS, Math.min(MOST_ODDS, strength(battle, side.enemy()) / strength(battle, side)));
    }

    private static double patience(Battle battle) {
        double late = battle.turn() / (double) battle.scenario().turnLimit() - UNHURRIED;
        return Math.max(0, 1 - Math.max(0, quietTurns(battle) - PATIENCE) / FADING - HURRY * Math.max(0, late));
    }

    private static double timeInHand(Battle battle) {
        return Math.max(0, 1 - 1.5 * battle.turn() / battle.scenario().turnLimit());
    }

    private static double strength(Battle battle, Side side) {
        double strength = 0;
        for (Aircraft aircraft : battle.sky().flying(side)) {
            strength += (1 - ExpectedDamage.of(aircraft))
                    * (1 + aircraft.crew().rank().bonus() / 2.0);
        }
        return strength;
    }

    private static int quietTurns(Battle battle) {
        return (battle.segment().number() - lastShot(battle))
                / battle.turnOrder().segmentsPerTurn();
    }

    /** The segment in which any aircraft last fired, or 0. */
    private static int lastShot(Battle battle) {
        int lastShot = 0;
        for (Aircraft aircraft : battle.sky().aircraft()) {
            for (GunState gun : aircraft.guns()) {
                lastShot = Math.max(lastShot, gun.lastFired());
            }
        }
        return lastShot;
    }
}
