package tailskid.engine.rules;

/** The chance of any hit, the mean number of hits, and the chance of a critical hit. */
public record Odds(double hit, double meanHits, double critical) {}
