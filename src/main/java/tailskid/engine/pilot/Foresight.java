package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Shot;

/** How far past its own move a pilot looks. */
enum Foresight {
    /** Not at all. */
    NONE,
    /** To the best shot that the enemy could take in reply. */
    REPLY,
    /** Some moves on, for every aircraft in the fight. */
    DEEP;

    private static final int SHORTLIST = 3;

    /** The moves worth considering, the best first. */
    List<RatedMove> rank(Strategy strategy, Battle battle, Aircraft aircraft) {
        if (this == DEEP) {
            return new Lookahead(strategy, battle, aircraft).rank();
        }
        Caution caution = this == NONE ? Caution.RASH : Caution.wary(strategy, battle, aircraft);
        return MoveSearch.best(new Evaluator(strategy, battle, aircraft, caution), SHORTLIST, 1).stream()
                .map(choice -> new RatedMove(choice, choice.value()))
                .toList();
    }

    /** The opportunity cost of a defensive shot, which leaves the gun hot for its pilot's next attack. */
    double forgone(ShotValue shotValue, Battle battle, Shot shot) {
        Aircraft shooter = battle.aircraft(shot.shooter());
        if (this == NONE || battle.firingRole(shooter) != FiringRole.DEFENCE) {
            return 0;
        }
        double forgone = 0;
        for (GunReach reach : GunReach.of(shooter, FiringRole.ATTACK, battle.rules())) {
            for (Aircraft enemy : battle.sky().flying(shooter.side().enemy())) {
                double next = reach.bestShot(shooter, enemy)
                        .filter(it -> it.gun() == shot.gun())
                        .map(it -> shotValue.worth(shooter, it, enemy))
                        .orElse(0.0);
                forgone = Math.max(forgone, Math.min(next, shotValue.priceOfHeat(shooter, enemy)));
            }
        }
        return forgone
                * (1
                        - ExpectedDamage.from(shot, battle.aircraft(shot.target()), battle.rules())
                                .kill());
    }
}
