package tailskid.feature.workshop;

import tailskid.engine.aircraft.AircraftType;

/** A real aircraft: its pad, and the physical design behind it. */
record StockType(AircraftType aircraft, Design design) {}
