package tailskid.store.library;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Condition;
import tailskid.store.json.Field;

/** Checks that a victory condition asks about something that is there, and of the right sort. */
record ConditionCheck(ScenarioCheck scenario, Field condition) {
    static final List<String> SIDES = Arrays.stream(Side.values()).map(Side::id).toList();

    void check() {
        condition.get("fact").as(Condition.Fact.class).ifPresent(this::check);
    }

    private void check(Condition.Fact fact) {
        Field who = condition.get("who");
        switch (fact) {
            case MISSION_DONE -> {
                who.oneOf(ScenarioCheck.ids(scenario.both("missions")), "a mission");
                refuseCount();
            }
            case AHEAD -> {
                who.oneOf(SIDES, "a side");
                refuseCount();
            }
            case BALLOONS_DESTROYED ->
                who.oneOf(SIDES, "a side").map(this::side).ifPresent(owner -> count(owner, "balloons"));
            case VICTORIES -> aircraftOrSide().map(this::side).ifPresent(victor -> count(victor.enemy(), "aircraft"));
            case DOWNED, HOME, LEFT_FOR_HOME, GONE, FLED, PILOT_LOST ->
                aircraftOrSide().ifPresent(id -> {
                    if (SIDES.contains(id)) {
                        count(side(id), "aircraft");
                    } else {
                        limitCount(1);
                    }
                });
        }
    }

    private Optional<String> aircraftOrSide() {
        List<String> ids = new ArrayList<>(SIDES);
        ids.addAll(ScenarioCheck.ids(scenario.both("aircraft")));
        return condition.get("who").oneOf(ids, "an aircraft or a side");
    }

    private Side side(String who) {
        boolean allied = who.equals(Side.ALLIED.id())
                || ScenarioCheck.ids(scenario.of(Side.ALLIED, "aircraft")).contains(who);
        return allied ? Side.ALLIED : Side.GERMAN;
    }

    private void count(Side side, String list) {
        int number = scenario.of(side, list).size();
        if (number > 0) {
            limitCount(number);
        } else if (scenario.scenario().get(side.id()).isSound()) {
            condition
                    .get("who")
                    .reject(
                            "the " + side.plural() + " have no " + list + " to count",
                            "Add some, or name the other side.");
        }
    }

    private void limitCount(int most) {
        Field count = condition.get("atLeast");
        count.integer()
                .filter(it -> it > most)
                .ifPresent(it -> count.reject(it + " can never be reached", "Give " + most + " or less."));
    }

    private void refuseCount() {
        if (condition.get("atLeast").isGiven()) {
            condition.get("atLeast").reject("means nothing for this fact", "Remove it.");
        }
    }
}
