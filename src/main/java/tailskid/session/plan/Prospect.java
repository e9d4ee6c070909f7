package tailskid.session.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.common.Lists;
import tailskid.common.Words;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Gun;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Order;
import tailskid.engine.game.Volley;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.FireballEscape;
import tailskid.engine.rules.Odds;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Shot;

/**
 * A possible shot, with its odds and risks.
 *
 * @param target its name, as in a sentence
 * @param altitudeGap how far the target is above the shooter
 * @param jam the chance that the gun jams
 * @param balloon what else a shot at a balloon brings
 */
public record Prospect(
        Shot shot,
        Gun gun,
        String target,
        Hex targetHex,
        int altitudeGap,
        Odds odds,
        double jam,
        @Nullable Blaze balloon) {

    /** What a balloon's destruction is worth beside hits on an aircraft, for ranking the two together. */
    private static final double BALLOON_IN_HITS = 10;

    /**
     * The outlook for a shot at a balloon.
     *
     * @param death the chance that the attacker dies next move in the fireball that this shot lights
     */
    public record Blaze(double ignites, double destroys, double death) {

        public double destroysAndSurvives() {
            return destroys - death;
        }
    }

    /** The shots of an aircraft, from where it is or might be. */
    public static List<Prospect> all(Battle battle, Aircraft shooter) {
        return Lists.mapped(battle.shots(shooter), shot -> of(battle, shooter, shot));
    }

    /** The best of an aircraft's prospects that can all be taken. */
    static List<Prospect> volley(Aircraft shooter, List<Prospect> prospects) {
        return Volley.best(shooter, prospects, Prospect::shot, Prospect::worth);
    }

    private static Prospect of(Battle battle, Aircraft shooter, Shot shot) {
        Rules rules = battle.rules();
        Gun gun = shooter.guns().get(shot.gun()).gun();
        String name = battle.nameOf(shot.target());
        Odds odds = shot.odds(rules);
        double jam = battle.chanceOfJam(shot);
        Balloon balloon = battle.sky().findBalloon(shot.target()).orElse(null);
        if (balloon == null) {
            Aircraft target = battle.aircraft(shot.target());
            return new Prospect(shot, gun, name, target.hex(), target.altitude() - shooter.altitude(), odds, jam, null);
        }
        double ignites = shot.chanceToIgnite(rules);
        double death =
                ignites * FireballEscape.from(balloon, shooter, battle.sky()).chanceOfDeath(rules);
        Blaze blaze = new Blaze(ignites, shot.chanceToDestroy(balloon, rules), death);
        return new Prospect(shot, gun, name, balloon.hex(), balloon.altitude() - shooter.altitude(), odds, jam, blaze);
    }

    /** Its value in hits. A balloon's value is weighted by the chance that its attacker survives. */
    public double worth() {
        // A small term for hits ranks a long shot at a balloon above no shot at all.
        return balloon == null
                ? odds.meanHits()
                : BALLOON_IN_HITS * balloon.destroysAndSurvives() + (balloon.death() == 0 ? odds.meanHits() / 100 : 0);
    }

    /** The one figure that sums it up on the map. */
    public String headline() {
        return balloon == null ? Words.tenths(odds.meanHits()) : Words.percent(balloon.destroysAndSurvives());
    }

    Order.Aim aim() {
        return new Order.Aim(shot.gun(), shot.target());
    }
}
