package tailskid.testing;

import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import java.util.Random;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Rules;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Winner;
import tailskid.session.Table;

/** Seeded fights of three a side, all within a few hexes, with a person in every cockpit. */
public final class Melees {
    private static final List<String> ALLIED = List.of("sopwith-camel", "se5a", "fe2b");
    private static final List<String> GERMAN = List.of("fokker-dr1", "fokker-d7", "albatros-d3");

    private Melees() {}

    public static Table of(long seed, Rules rules) {
        Random random = new Random(seed);
        List<Hex> hexes = Hex.of(seed % 3 == 0 ? "E5" : "T24").within(2);
        Skirmish skirmish = Skirmish.skirmish()
                .under(rules)
                .turnLimit(8)
                .wonBy(Winner.ALLIED, Condition.that(Condition.Fact.GONE, "german"))
                .wonBy(Winner.GERMAN, Condition.that(Condition.Fact.GONE, "allied"));
        for (int i = 0; i < 6; i++) {
            String line = hexes.get(random.nextInt(hexes.size())) + " " + Facing.fromEast(random.nextInt(6)) + " "
                    + (1400 + 50 * i) + "m speed 6";
            skirmish = i % 2 == 0 ? skirmish.allied(ALLIED.get(i / 2), line) : skirmish.german(GERMAN.get(i / 2), line);
        }
        Setup setup = skirmish.setup();
        return Table.start(
                setup,
                List.of(
                        Seat.person("Alex", setup.scenario(), Side.ALLIED),
                        Seat.person("Sam", setup.scenario(), Side.GERMAN)),
                seed);
    }
}
