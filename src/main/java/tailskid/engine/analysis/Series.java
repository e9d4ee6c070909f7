package tailskid.engine.analysis;

import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;

/** The games of a batch, and which of two contestants flies which side in each. */
public interface Series {
    /** The nth game, counting from 0. */
    Playout game(int nth, long seed);

    /** The side that the first contestant has in the nth game. */
    Side firstSide(int nth);

    /** One scenario over and over. The Allies are the first contestant. */
    static Series of(Setup setup, Skill allied, Skill german) {
        return new Series() {
            @Override
            public Playout game(int nth, long seed) {
                return new Playout(setup, allied, german, seed);
            }

            @Override
            public Side firstSide(int nth) {
                return Side.ALLIED;
            }
        };
    }
}
