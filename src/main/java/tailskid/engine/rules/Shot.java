package tailskid.engine.rules;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.aircraft.GunType;

/**
 * A shot that may be taken. Its score, its odds, its card on the screen and its line in the log all come from the one
 * list of modifiers.
 *
 * @param shooter an aircraft's id, or the hex of a ground gun
 * @param gun which of the aircraft's guns
 * @param target an aircraft's or a balloon's id
 */
public record Shot(String shooter, int gun, GunType weapon, String target, List<Modifier> modifiers) {

    public Shot {
        modifiers = List.copyOf(modifiers);
    }

    public Shot plus(List<Modifier> more) {
        return more.isEmpty() ? this : new Shot(shooter, gun, weapon, target, Lists.join(modifiers, more));
    }

    public boolean isFromTheGround() {
        return weapon == GunType.MG || weapon == GunType.AA;
    }

    public int range() {
        return -Modifier.total(modifiers.stream()
                .filter(modifier -> modifier.reason() == Modifier.Reason.RANGE)
                .toList());
    }

    /** All that is added to the dice. */
    public int modifier() {
        return Modifier.total(modifiers);
    }

    public int score(Roll roll) {
        return roll.total() + modifier();
    }

    public Odds odds(Rules rules) {
        Odds odds = rules.tables().hits().odds(weapon, modifier());
        return rules.isTournament() ? odds : new Odds(odds.hit(), odds.meanHits(), 0);
    }

    /** The chance that this shot destroys a balloon, by fire or by holing it. */
    public double chanceToDestroy(Balloon balloon, Rules rules) {
        int needed = rules.tables().balloons().capacity() - balloon.damage();
        return Roll.chanceOnTwoDice(dice ->
                ignites(dice + modifier(), rules) || rules.tables().hits().hits(weapon, dice + modifier()) >= needed);
    }

    public double chanceToIgnite(Rules rules) {
        return Roll.chanceOnTwoDice(dice -> ignites(dice + modifier(), rules));
    }

    /** Whether a score sets a balloon alight. */
    public static boolean ignites(int score, Rules rules) {
        return score >= rules.tables().balloons().ignitionScore();
    }
}
