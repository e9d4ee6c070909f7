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
            case NONE -> new Guile(4, 0, 0.5);
            case REPLY -> new Guile(6, 2, 1);
            case DEEP -> new Guile(6, 60, 1);
        };
    }

    boolean fliesAerobatics() {
        return exchanges > 0;
    }
}
