package tailskid.workshop;

import tailskid.aircraft.AircraftType;

/** A real aircraft: its pad, and the physical design behind it. */
public record StockType(AircraftType aircraft, Design design) {}
