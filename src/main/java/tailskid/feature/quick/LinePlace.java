package tailskid.feature.quick;

import tailskid.engine.aircraft.Side;

/** A place in a side's line abreast, counted from 0. */
public record LinePlace(Side side, int index) {

    /** The id of the aircraft that starts there, such as "german-2". */
    public String id() {
        return side.id() + "-" + (index + 1);
    }
}
