package tailskid.feature.campaign;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Board;
import tailskid.engine.rules.RuleTables;
import tailskid.store.json.Field;
import tailskid.store.library.AvailableTypes;
import tailskid.store.library.MapFile;
import tailskid.store.library.OptionsCheck;

/** Checks that the squadrons and the schedule of a campaign fit each other, its map and its aircraft types. */
record CampaignCheck(
        Field campaign,
        AvailableTypes availableTypes,
        @Nullable Board board,
        RuleTables tables) {
    void check() {
        OptionsCheck.check(campaign.get("options"));
        Field.mustDiffer(squadrons().stream().map(it -> it.get("id")).toList(), "Give each squadron an id of its own.");
        squadrons().forEach(this::checkSquadron);
        for (Side side : Side.values()) {
            if (campaign.get("squadrons").isSound() && squadrons(side).isEmpty()) {
                campaign.get("squadrons").reject("none is " + side.adjective(), "Give each side a squadron.");
            }
        }
        campaign.get("days").items().forEach(this::checkDay);
    }

    private List<Field> squadrons() {
        return campaign.get("squadrons").items();
    }

    private List<Field> squadrons(Side side) {
        return squadrons().stream()
                .filter(it -> it.get("side").as(Side.class).equals(Optional.of(side)))
                .toList();
    }

    private Stream<AircraftType> types(Field squadron) {
        return squadron.get("aircraft").items().stream().flatMap(batch -> availableTypes.typeOf(batch).stream());
    }

    private void checkSquadron(Field squadron) {
        List<AircraftType> types = types(squadron).toList();
        checkArrivals(squadron.get("aircraft"), true);
        checkArrivals(squadron.get("pilots"), true);
        checkArrivals(squadron.get("observers"), types.stream().anyMatch(AircraftType::isTwoSeater));
    }

    private void checkArrivals(Field list, boolean neededAtOnce) {
        int days = campaign.get("days").items().size();
        List<Field> arrivals =
                list.items().stream().map(it -> it.get("arrives")).toList();
        for (Field arrives : arrivals) {
            arrives.integer()
                    .filter(day -> days > 0 && day > days)
                    .ifPresent(
                            day -> arrives.reject("day " + day + " is after the last", "Give " + days + " or less."));
        }
        if (neededAtOnce
                && list.isSound()
                && arrivals.stream().allMatch(it -> it.integer().orElse(1) > 1)) {
            list.reject("the squadron has none on the first day", "List one with no \"arrives\".");
        }
    }

    private void checkDay(Field day) {
        Field missions = day.get("missions");
        campaign.get("terms")
                .get("mostMissions")
                .integer()
                .filter(most -> missions.items().size() > most)
                .ifPresent(most -> missions.reject(
                        "are more than the " + most + " that may be flown in a day",
                        "Remove some, or raise mostMissions."));
        missions.items().forEach(this::checkMission);
    }

    private void checkMission(Field mission) {
        List<Field> hexes = mission.get("hexes").items();
        Field.mustDiffer(hexes, "List each hex once.");
        if (board != null) {
            hexes.forEach(hex -> MapFile.hexOn(board, hex));
        }
        mission.as(ScheduledMission.class).ifPresent(scheduled -> checkMission(mission, scheduled));
    }

    private void checkMission(Field mission, ScheduledMission scheduled) {
        int lowest = tables.missions().photoAltitude();
        if (scheduled.kind() == MissionType.BOMBING && scheduled.hexes().size() != 1) {
            mission.get("hexes").reject("must be a single hex for bombing", "Give one, such as \"K17\".");
        } else if (scheduled.kind() == MissionType.PHOTO && scheduled.altitude() < lowest) {
            mission.get("altitude")
                    .reject(scheduled.altitude() + " is too low for photographs", "Give " + lowest + " or more.");
        } else if (campaign.get("squadrons").isSound()
                && squadrons(Side.ALLIED).stream().flatMap(this::types).noneMatch(scheduled::suits)) {
            mission.reject(
                    "no Allied aircraft can fly this mission",
                    "Add a type with the role and the ceiling for it, or change the mission.");
        }
    }
}
