package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Assignment;
import tailskid.engine.game.Battle;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.Sky;
import tailskid.session.plan.Planner;
import tailskid.session.plan.Recap;
import tailskid.session.plan.Suggestion;

/** Which hexes the camera should have in view. Showing everything would leave the fight too small to read. */
public final class Framing {
    /** Within this distance an objective is shown; within the shorter one, the fight is on. */
    private static final int IN_SIGHT = 16;

    private static final int IN_CONTACT = 9;

    /** Objectives up to this much further than the nearest are shown with it. */
    private static final int NEARLY_AS_NEAR = 5;

    private Framing() {}

    /** Every aircraft in the air. */
    public static List<Hex> ofAll(Battle battle) {
        return around(battle.sky().flying().stream().map(Aircraft::hex), 2).toList();
    }

    /** Where the things are that an aircraft may fight or work on, the nearest first. */
    static List<Hex> objectives(SideView view, Aircraft aircraft) {
        Sky sky = view.battle().sky();
        Side enemy = aircraft.side().enemy();
        return Stream.of(
                        sky.flying(enemy).stream().map(Aircraft::hex),
                        sky.balloons().stream()
                                .filter(it -> it.isAloft() && it.side() == enemy)
                                .map(Balloon::hex),
                        view.assignments(aircraft).stream().map(Framing::nearestOf))
                .flatMap(Function.identity())
                .sorted(Comparator.comparingInt(aircraft.hex()::distanceTo))
                .toList();
    }

    static Hex nearestOf(Assignment assignment) {
        return Collections.min(
                assignment.wanted(),
                Comparator.comparingInt(assignment.aircraft().hex()::distanceTo));
    }

    /**
     * The mover and what it may fight, with some moves that are offered. On the way to a fight, also the part of the reach
     * that leads there.
     */
    static List<Hex> ofChoices(SideView view, Planner planner, List<Suggestion> offered) {
        Hex here = planner.aircraft().hex();
        List<Hex> objectives = objectives(view, planner.aircraft());
        int gap = objectives.isEmpty() ? IN_SIGHT + 1 : here.distanceTo(objectives.get(0));
        Stream<Hex> reach = planner.reach().keySet().stream()
                .filter(hex -> objectives.isEmpty()
                        || view.battle().turnOrder().plots()
                        || (gap > IN_CONTACT && hex.distanceTo(objectives.get(0)) < gap - 2));
        int furthest = Math.min(IN_SIGHT, Math.max(IN_CONTACT, gap + NEARLY_AS_NEAR));
        Stream<Hex> shown = objectives.stream().filter(hex -> hex.distanceTo(here) <= furthest);
        Stream<Hex> moves = offered.stream()
                .flatMap(move -> move.shot() == null
                        ? Stream.of(move.hex())
                        : Stream.of(move.hex(), move.shot().targetHex()));
        return Stream.of(reach, moves, around(Stream.concat(Stream.of(here), shown), 1))
                .flatMap(Function.identity())
                .toList();
    }

    /** An aircraft, and where some shots were fired from and at. */
    static List<Hex> ofShots(Aircraft next, List<Recap.Line> shots) {
        return around(
                        Stream.concat(
                                Stream.of(next.hex()),
                                shots.stream().flatMap(shot -> Stream.of(shot.from(), shot.at()))),
                        1)
                .toList();
    }

    /** A planned path, and what it fires at. */
    static List<Hex> ofPlan(Planner planner) {
        List<Hex> hexes = new ArrayList<>(planner.course().hexes());
        hexes.addAll(planner.aircraft().hex().within(1));
        hexes.addAll(planner.course().end().hex().within(1));
        planner.targeting().chosen().forEach(prospect -> hexes.add(prospect.targetHex()));
        return hexes;
    }

    private static Stream<Hex> around(Stream<Hex> hexes, int distance) {
        return hexes.flatMap(hex -> hex.within(distance).stream());
    }
}
