package tailskid.cli;

/** A request that the rules or the machine do not allow. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason);
    }

    static void unless(boolean allowed, String reason) {
        if (!allowed) {
            throw new Refusal(reason);
        }
    }
}
