package tailskid.feature.workshop;

/**
 * The constants that are fitted to real aircraft. {@code CalibrationTest} holds them to the best fit.
 *
 * @param surfaceKgPerM2 ribs, fabric and tail, for each square metre of wing
 * @param sparKgPerSpanSquared spars, struts and wires, which grow with the square of the span
 * @param bracingDrag the drag area of struts and wires, in m² for each square metre of span squared
 * @param engineDrag the drag area of the engine, its cooling and the body behind it, in m² for each horsepower
 * @param yearlyCleanUp the share of its drag that the usual airframe lost each year
 * @param climbEfficiency the share of the engine's power that the propeller delivers in a climb
 * @param lapse the power of a stationary engine falls as air density to this exponent
 * @param rotaryLapse the same for a rotary, which breathes badly at height
 */
record Constants(
        double surfaceKgPerM2,
        double sparKgPerSpanSquared,
        double bracingDrag,
        double engineDrag,
        double yearlyCleanUp,
        double climbEfficiency,
        double lapse,
        double rotaryLapse) {

    static final Constants FITTED = new Constants(3.25, 2.50, 0.00418, 0.00258, 0.0696, 0.615, 0.877, 1.12);
}
