package tailskid.engine.pilot;

import tailskid.engine.rules.Shot;

/** A shot, what it is worth to the shooter, and the chance that it brings down an aircraft. */
record ValuedShot(Shot shot, double worth, double kill) {}
