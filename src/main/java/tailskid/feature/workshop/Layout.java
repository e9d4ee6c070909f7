package tailskid.feature.workshop;

import java.util.List;
import tailskid.engine.aircraft.Gun;
import tailskid.engine.aircraft.Mount;

/** Where the propeller is. A pusher has a clear field of fire ahead, and a tail on booms that is draggy and frail. */
public enum Layout {
    TRACTOR,
    PUSHER;

    /** A tractor, unless a gunner in the nose needs the only propeller out of his way. */
    static Layout usualFor(Engine engine, List<Gun> guns) {
        return engine.count() == 1 && guns.stream().anyMatch(gun -> gun.mount() == Mount.NOSE) ? PUSHER : TRACTOR;
    }
}
