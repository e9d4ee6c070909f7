package tailskid.ui.board;

/** How many of a token's damage boxes are crossed off. */
public record Wear(int hits, int capacity) {
    public Wear {
        hits = Math.min(hits, capacity);
    }
}
