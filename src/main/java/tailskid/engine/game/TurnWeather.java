package tailskid.engine.game;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Cloud;
import tailskid.engine.rules.Roll;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Sky;
import tailskid.engine.rules.Wind;

/** What the wind and the clouds do at the end of a turn. */
record TurnWeather(OrderTransaction transaction) {
    void blowWind() {
        if (!transaction.rules().has(RuleOption.WIND)) {
            return;
        }
        Roll roll = transaction.roll(1);
        Wind wind = Wind.of(roll, transaction.rules());
        transaction.record(new FlowEvent.WindBlew(roll, wind.toward()));
        for (Aircraft aircraft : wind.driftOrder(transaction.sky())) {
            Hex hex = wind.drift(aircraft, transaction.sky());
            if (!hex.equals(aircraft.hex())) {
                transaction.record(new FlowEvent.Drifted(aircraft.id(), hex));
            }
        }
        List<Cloud> clouds = transaction.sky().weather().clouds();
        List<Cloud> drifted = wind.driftClouds(transaction.sky());
        if (!drifted.equals(clouds)) {
            transaction.record(new FlowEvent.CloudsDrifted(drifted));
        }
    }

    /** Counts the turn against each aircraft that is inside a cloud, and says whether any has lost its way. */
    boolean loseThoseInCloud() {
        Sky sky = transaction.sky();
        List<Aircraft> inside = Lists.filtered(sky.flying(), sky.weather()::hides);
        if (!inside.isEmpty() || !sky.turnsInCloud().isEmpty()) {
            transaction.record(new FlowEvent.TurnEndedInCloud(Lists.mapped(inside, Aircraft::id)));
        }
        List<Aircraft> lost = Lists.filtered(inside, aircraft -> sky.turnsLeftInCloud(aircraft) <= 0);
        lost.forEach(aircraft -> new MoveResolution(transaction, aircraft.id()).loseItsWay());
        return !lost.isEmpty();
    }
}
