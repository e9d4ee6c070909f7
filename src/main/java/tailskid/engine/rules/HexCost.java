package tailskid.engine.rules;

import tailskid.engine.map.Hex;

/** What a pilot would give to keep out of a hex. The path finder takes the path with the least toll in all. */
@FunctionalInterface
public interface HexCost {

    HexCost NONE = (hex, turning) -> 0;

    /** The toll for entering a hex, turning there or not. A negative one draws the path in. */
    int at(Hex hex, boolean turning);
}
