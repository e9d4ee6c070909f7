package tailskid.engine.rules;

/** A move as a player gives it. The path is written with F (enter the hex ahead), L and R (turn one hexside). */
public record Move(int speed, int altitude, String path) {

    public static Move of(SpeedAndHeight speedAndHeight, String path) {
        return new Move(speedAndHeight.speed(), speedAndHeight.altitude(), path);
    }
}
