package tailskid.engine.pilot;

import static tailskid.testing.Skirmish.skirmish;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.Duel;
import tailskid.engine.analysis.Playout;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.Dice;
import tailskid.engine.game.Event;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.rules.Modifier;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Skirmish;
import tailskid.testing.Stock;

/** Many seeded fights under secret orders, and the figures that say what sort of game they make. */
record Dogfights(List<Fight> fights) {

    static final Rules RULES = Stock.RULES.with(RuleOption.SECRET_ORDERS);

    /** What is kept of one game. {@code outcome} is 1 if the first side won, −1 if it lost, and 0 for a draw. */
    record Fight(
            int outcome,
            int plots,
            int shots,
            int hits,
            int hitsFromBehind,
            int lastHeight,
            List<Aerobatic> aerobatics) {}

    static Dogfights of(int games, IntFunction<Playout> game, IntFunction<Side> first) {
        return new Dogfights(IntStream.range(0, games)
                .parallel()
                .mapToObj(nth -> fight(game.apply(nth).play(), first.apply(nth)))
                .toList());
    }

    static Dogfights duels(String type, Skill skill, String otherType, Skill otherSkill, int games) {
        Duel duel = new Duel(
                new Duel.Contestant(Stock.type(type), skill),
                new Duel.Contestant(Stock.type(otherType), otherSkill),
                Duel.USUAL_ALTITUDE,
                Stock.BOARD,
                RULES);
        return of(games, nth -> duel.game(nth, Dice.stream(1, nth)), duel::firstSide);
    }

    /** Two a side, head-on. */
    static Dogfights pairs(String type, int games) {
        int speed = Stock.type(type).maxSpeed();
        return ofVeterans(
                games,
                skirmish()
                        .allied(type, "T14 E 1500m speed " + speed)
                        .allied(type, "W13 E 1500m speed " + speed)
                        .german(type, "T34 W 1500m speed " + speed)
                        .german(type, "W35 W 1500m speed " + speed));
    }

    /** A duel that the first side begins two hexes behind the other. */
    static Dogfights onATail(String type, int games) {
        int speed = Stock.type(type).maxSpeed() - 1;
        return ofVeterans(
                games,
                skirmish().allied(type, "T20 E 1500m speed " + speed).german(type, "T22 E 1500m speed " + speed));
    }

    private static Dogfights ofVeterans(int games, Skirmish skirmish) {
        for (Side side : Side.values()) {
            skirmish.wonBy(
                    Winner.of(side),
                    Condition.that(Condition.Fact.GONE, side.enemy().id()),
                    Condition.that(Condition.Fact.GONE, side.id()).negated());
        }
        Setup setup = skirmish.under(RULES).turnLimit(30).setup();
        return of(
                games,
                nth -> new Playout(setup, Skill.VETERAN, Skill.VETERAN, Dice.stream(1, nth)),
                nth -> Side.ALLIED);
    }

    private static Fight fight(Playout.Finished game, Side first) {
        List<Event> events = game.save().record().entries().stream()
                .flatMap(entry -> entry.events().stream())
                .toList();
        List<FlightEvent.Moved> moves = only(events, FlightEvent.Moved.class);
        List<CombatEvent.ShotRolled> shots = only(events, CombatEvent.ShotRolled.class);
        Winner winner = game.result().winner();
        return new Fight(
                winner == Winner.DRAW ? 0 : winner == Winner.of(first) ? 1 : -1,
                moves.size(),
                shots.size(),
                shots.stream().mapToInt(CombatEvent.ShotRolled::hits).sum(),
                shots.stream()
                        .filter(it -> Lists.any(
                                it.shot().modifiers(), modifier -> modifier.reason() == Modifier.Reason.FROM_BEHIND))
                        .mapToInt(CombatEvent.ShotRolled::hits)
                        .sum(),
                moves.get(moves.size() - 1).flight().position().altitude(),
                moves.stream()
                        .map(it -> it.flight().aerobatic())
                        .filter(Objects::nonNull)
                        .toList());
    }

    private static <E> List<E> only(List<Event> events, Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The first side's share of the decided games. */
    double wins() {
        return total(fight -> Math.max(0, fight.outcome())) / total(fight -> Math.abs(fight.outcome()));
    }

    double draws() {
        return 1 - total(fight -> Math.abs(fight.outcome())) / fights.size();
    }

    double plotsWithAShot() {
        return total(Fight::shots) / total(Fight::plots);
    }

    double hitsFromBehind() {
        return total(Fight::hitsFromBehind) / total(Fight::hits);
    }

    double plotsThatAre(Aerobatic aerobatic) {
        return total(fight -> Collections.frequency(fight.aerobatics(), aerobatic)) / total(Fight::plots);
    }

    private double total(ToIntFunction<Fight> figure) {
        return fights.stream().mapToInt(figure).sum();
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "wins %.1f%%, draws %.1f%%, shots %.1f%%, from behind %.1f%%, loop %.1f%%, Immelmann %.1f%%, split-S %.1f%%, plots %.0f, ends at %.0f m",
                100 * wins(),
                100 * draws(),
                100 * plotsWithAShot(),
                100 * hitsFromBehind(),
                100 * plotsThatAre(Aerobatic.LOOP),
                100 * plotsThatAre(Aerobatic.IMMELMANN),
                100 * plotsThatAre(Aerobatic.SPLIT_S),
                total(Fight::plots) / fights.size(),
                total(Fight::lastHeight) / fights.size());
    }
}
