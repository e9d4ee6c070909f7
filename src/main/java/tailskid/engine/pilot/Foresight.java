package tailskid.engine.pilot;

import java.util.List;
import tailskid.common.Lists;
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

    /** Moves that differ by less than this are chosen between by chance, so that no two games are alike. */
    private static final double TIE_MARGIN = 0.002;

    /** About a quarter of a hit. A cone offers many long shots, which would leave none for the close ones. */
    private static final double BETTER_SHOT_TO_COME = 0.012;

    private static final int SHORTLIST = 3;

    /** The moves that are as good as the best. */
    List<RatedMove> best(Strategy strategy, Battle battle, Aircraft aircraft) {
        List<RatedMove> moves = rank(strategy, battle, aircraft);
        return Lists.filtered(moves, move -> move.value() >= moves.get(0).value() - TIE_MARGIN);
    }

    private List<RatedMove> rank(Strategy strategy, Battle battle, Aircraft aircraft) {
        if (this == DEEP) {
            return new Lookahead(strategy, battle, aircraft).rank();
        }
        Caution caution = this == NONE ? Caution.RASH : Caution.wary(strategy, battle, aircraft);
        return Lists.mapped(
                MoveSearch.nearlyBest(new Evaluator(strategy, battle, aircraft, caution), SHORTLIST, TIE_MARGIN),
                choice -> new RatedMove(choice, choice.value()));
    }

    /** The opportunity cost of a shot that was not sought, which leaves the gun hot for its pilot's next attack. */
    double forgone(ShotValue shotValue, Battle battle, Shot shot) {
        Aircraft shooter = battle.aircraft(shot.shooter());
        if (this != NONE
                && battle.turnOrder().plots()
                && battle.sky().findAircraft(shot.target()).isPresent()) {
            return BETTER_SHOT_TO_COME;
        }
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
