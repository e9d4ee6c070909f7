package tailskid.feature.campaign;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Dice;

/** The campaign's random draws. Each has its own stream, so that no decision changes a later draw. */
record CampaignDice(long seed, int day) {
    private static final int ORDER = 0;
    private static final int FIGHTS = 1;
    private static final int STAFFS = 2;

    /** The missions that are flown, shuffled so that their order does not give patrols away. */
    List<PlannedMission> runningOrder(List<PlannedMission> sheet) {
        return IntStream.range(0, sheet.size())
                .boxed()
                .sorted(Comparator.comparingLong(line -> draw(ORDER, line)))
                .map(sheet::get)
                .filter(mission -> !mission.scratched())
                .toList();
    }

    long fight(int mission) {
        return draw(FIGHTS, mission);
    }

    long staff(Side side) {
        return draw(STAFFS, side == Side.ALLIED ? 0 : 1);
    }

    private long draw(int purpose, int nth) {
        return Dice.stream(Dice.stream(Dice.stream(seed, day), purpose), nth);
    }
}
