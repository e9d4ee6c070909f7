package tailskid.engine.rules;

import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;

/** A captive observation balloon. */
public record Balloon(String id, Side side, Hex hex, int altitude, int damage, State state) {

    /** Where a balloon stands. */
    public enum State {
        ALOFT,
        SAFE,
        DEFLATED,
        BURNED
    }

    public static Balloon aloft(Side side, Hex hex, int altitude) {
        return new Balloon(idAt(hex), side, hex, altitude, 0, State.ALOFT);
    }

    public static String idAt(Hex hex) {
        return "balloon-" + hex;
    }

    public boolean isAloft() {
        return state == State.ALOFT;
    }

    public boolean isDestroyed() {
        return state == State.DEFLATED || state == State.BURNED;
    }

    /** On the ground it is safe. */
    public Balloon winchedTo(int newAltitude) {
        return new Balloon(id, side, hex, newAltitude, damage, newAltitude == 0 ? State.SAFE : state);
    }

    public Balloon holed(int hits) {
        return new Balloon(id, side, hex, altitude, damage + hits, state);
    }

    public Balloon destroyed(boolean burned) {
        return new Balloon(id, side, hex, altitude, damage, burned ? State.BURNED : State.DEFLATED);
    }
}
