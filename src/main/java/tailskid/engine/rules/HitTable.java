package tailskid.engine.rules;

import java.util.List;
import tailskid.engine.aircraft.GunType;

/** Hits by score for each type of gun. A row starts at the lowest score, and its ends stand for all beyond them. */
public record HitTable(
        int lowestScore,
        int criticalScore,
        List<Integer> twin,
        List<Integer> single,
        List<Integer> mg,
        List<Integer> aa) {

    public int hits(GunType type, int score) {
        List<Integer> row = switch (type) {
            case TWIN -> twin;
            case SINGLE -> single;
            case MG -> mg;
            case AA -> aa;
        };
        return row.get(Math.max(0, Math.min(row.size() - 1, score - lowestScore)));
    }

    public boolean isCritical(int score) {
        return score >= criticalScore;
    }

    /** The exact odds of two dice plus a total of modifiers, range included. */
    public Odds odds(GunType type, int modifier) {
        return new Odds(
                Roll.chanceOnTwoDice(dice -> hits(type, dice + modifier) > 0),
                Roll.meanOnTwoDice(dice -> hits(type, dice + modifier)),
                Roll.chanceOnTwoDice(dice -> isCritical(dice + modifier)));
    }
}
