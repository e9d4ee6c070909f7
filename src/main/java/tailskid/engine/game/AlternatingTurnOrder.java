package tailskid.engine.game;

import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.RuleTables;

/** Each side has a segment of its own, in which it moves and attacks and the other side defends. */
enum AlternatingTurnOrder implements TurnOrder {
    INSTANCE;

    @Override
    public List<Step> steps() {
        return List.of(Step.MOVE, Step.ATTACK, Step.DEFEND);
    }

    @Override
    public int segmentsPerTurn() {
        return 2;
    }

    @Override
    public boolean endsTheTurn(Segment segment, Side first) {
        return segment.side() != first;
    }

    @Override
    public Side nextLeader(Segment segment) {
        return segment.side().enemy();
    }

    @Override
    public List<Side> sides(Side leader) {
        return List.of(leader);
    }

    @Override
    public boolean rollsForMoveOrder() {
        return false;
    }

    @Override
    public List<String> nextMovers(Segment segment) {
        return segment.toMove();
    }

    @Override
    public List<Side> declaringSides(Segment segment) {
        return List.of(segment.step() == Step.DEFEND ? segment.side().enemy() : segment.side());
    }

    @Override
    public boolean rewardsTailing() {
        return false;
    }

    @Override
    public FiringRole firingRole(Segment segment, Aircraft aircraft) {
        return aircraft.side() == segment.side() ? FiringRole.ATTACK : FiringRole.DEFENCE;
    }

    @Override
    public FiringRole roleAfterNextMove(Segment segment, Aircraft aircraft) {
        return FiringRole.ATTACK;
    }

    @Override
    public FiringRole returnFireRole(Segment segment, Aircraft aircraft) {
        return FiringRole.DEFENCE;
    }

    @Override
    public boolean movesBeforeFire(Segment segment, Aircraft enemy) {
        return false;
    }

    @Override
    public boolean movesBeforeAttacking(Segment segment, Aircraft enemy) {
        return true;
    }

    @Override
    public int fireballSegments() {
        return 2;
    }

    @Override
    public int safeFiringStreak(RuleTables tables) {
        return 1;
    }
}
