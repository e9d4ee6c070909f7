package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Skill;

/** A computer player. It is a pure function of its seed and the view, so any thread may ask it at any time. */
public interface Pilot {
    /**
     * Answers the decision that the battle is waiting for.
     *
     * @param aircraft those of the decision's aircraft that this pilot commands
     */
    Order decide(SideView view, List<String> aircraft);

    static Pilot of(Skill skill, long seed) {
        FlyingStyle flying = switch (skill) {
            case RANDOM -> new RandomFlying();
            case NOVICE -> new ReasonedFlying(Foresight.NONE);
            case VETERAN -> new ReasonedFlying(Foresight.REPLY);
            case EXPERT -> new ReasonedFlying(Foresight.DEEP);
        };
        return new ComputerPilot(flying, seed);
    }
}
