package tailskid.engine.pilot;

import java.util.Collections;
import java.util.Comparator;
import tailskid.engine.game.Battle;

/** What each of an aircraft's options is worth against one enemy, given the plots that the enemy has been imagined to make. */
final class Belief {

    /** The cost of each hex from the nearest enemy, so that a fighter closes and does not sit out of range. */
    private static final double CLOSING = 0.003;

    /** Who will see whose plot. */
    private enum Sight {
        /** So the enemy's plots are averaged. */
        NEITHER,
        /** So the enemy will find the worst of them. */
        HE_SEES_MINE,
        /** So only the latest counts. */
        I_SEE_HIS
    }

    private final Plotter own;
    private final Plotter enemy;
    private final Sight sight;
    private final PlotThreat given;
    private final PlotThreat taken;
    private final double closing;
    private final double[] worth;
    private double weightSoFar;

    Belief(Plotter own, Plotter enemy, boolean closes, Strategy strategy, Battle battle) {
        this.own = own;
        this.enemy = enemy;
        this.sight = sees(enemy, own, battle)
                ? Sight.HE_SEES_MINE
                : sees(own, enemy, battle) ? Sight.I_SEE_HIS : Sight.NEITHER;
        this.given = new PlotThreat(own.aircraft(), enemy.aircraft(), strategy, battle);
        this.taken = new PlotThreat(enemy.aircraft(), own.aircraft(), strategy, battle);
        this.closing = closes ? CLOSING * strategy.worth(enemy.aircraft()) : 0;
        this.worth = new double[own.options().size()];
    }

    private static boolean sees(Plotter pursuer, Plotter quarry, Battle battle) {
        return battle.segment()
                        .plotting()
                        .pursuersOf(quarry.aircraft().id())
                        .contains(pursuer.aircraft().id())
                && battle.segment().toMove().contains(pursuer.aircraft().id());
    }

    Plotter enemy() {
        return enemy;
    }

    boolean isWatched() {
        return sight == Sight.HE_SEES_MINE;
    }

    double of(int option) {
        return worth[option];
    }

    /** Takes in one more plot of the enemy's. */
    void expect(PlotOption his, double weight) {
        boolean first = weightSoFar == 0;
        weightSoFar += weight;
        double share = sight == Sight.NEITHER ? weight / weightSoFar : 1;
        for (int i = 0; i < worth.length; i++) {
            double now = against(own.options().get(i), his);
            worth[i] = isWatched() && !first ? Math.min(worth[i], now) : worth[i] + share * (now - worth[i]);
        }
    }

    /** The enemy's plot that would hurt an option most. */
    PlotOption worstFor(PlotOption mine) {
        return Collections.min(enemy.options(), Comparator.comparingDouble(his -> against(mine, his) - his.alone()));
    }

    double against(PlotOption mine, PlotOption his) {
        Sightline out = mine.toward(his);
        Sightline back = his.toward(mine);
        return given.gain(mine, his, out, back, own.patience())
                - own.wariness() * taken.gain(his, mine, back, out, own.patience())
                - closing * (out.distance() + Math.abs(mine.altitude() - his.altitude()) / 100.0);
    }
}
