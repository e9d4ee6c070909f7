package tailskid.engine.pilot;

/**
 * How hard a pilot tries to outguess the enemy under secret orders.
 *
 * @param samples how many of an enemy's plots he imagines at random, beside straight on
 * @param exchanges how many times each side then answers the other's answers
 * @param patience the weight that he gives to position, beside shots
 */
record Guile(int samples, int exchanges, double patience) {

    static Guile of(Foresight foresight) {
        return switch (foresight) {
            case NONE -> new Guile(0, 0, Tune.of("np", 0.5));
            case REPLY -> new Guile((int) Tune.of("vs", 6), (int) Tune.of("vx", 2), Tune.of("vp", 1));
            case DEEP -> new Guile((int) Tune.of("es", 6), (int) Tune.of("ex", 60), Tune.of("ep", 1));
        };
    }

    boolean fliesAerobatics() {
        return samples > 0;
    }
}
