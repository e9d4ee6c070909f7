package tailskid.pilot;

import java.util.ArrayList;
import java.util.List;
import tailskid.aircraft.Aircraft;
import tailskid.aircraft.Flight;
import tailskid.game.Battle;
import tailskid.game.Order;
import tailskid.game.SideView;
import tailskid.game.Volley;
import tailskid.map.Edge;
import tailskid.map.Hex;
import tailskid.map.Position;
import tailskid.rules.Balloon;
import tailskid.rules.Course;
import tailskid.rules.Gunnery;
import tailskid.rules.Shot;
import tailskid.rules.Trim;

/** Appraises the moves of one aircraft, as the sum of the {@link Term}s. */
final class Evaluator {
    private final SideView view;
    private final Battle battle;
    private final Aircraft aircraft;
    private final Temper temper;
    private final boolean homeward;
    private final Goal goal;
    private final Trigger trigger;
    private final Flak flak;
    private final Hazards hazards;
    private final Labour labour;
    private final Matchup[] matchups;
    private final List<Balloon> balloons;

    Evaluator(Strategy strategy, Battle battle, Aircraft aircraft, Temper temper) {
        this.view = strategy.viewOf(aircraft.side(), battle);
        this.battle = battle;
        this.aircraft = aircraft;
        this.temper = temper;
        this.homeward = strategy.intent(aircraft).isHomeward();
        this.goal = Goals.of(strategy, view, aircraft);
        this.trigger = new Trigger(strategy, battle);
        this.flak = new Flak(aircraft, strategy.worth(aircraft), battle);
        this.hazards = new Hazards(aircraft, strategy, battle);
        this.labour = new Labour(view, aircraft);
        this.matchups = battle.sky().flying(aircraft.side().enemy()).stream()
                .map(enemy -> new Matchup(aircraft, enemy, strategy, battle, trigger, temper))
                .toArray(Matchup[]::new);
        this.balloons = battle.sky().balloons().stream()
                .filter(it -> it.side() != aircraft.side() && strategy.stakes().matters(it))
                .filter(it -> aircraft.identity().mayFireAtBalloons())
                .toList();
    }

    SideView view() {
        return view;
    }

    Aircraft aircraft() {
        return aircraft;
    }

    boolean wantsToLeave() {
        return homeward;
    }

    /** Whether a move at a trim could do work on its way. */
    boolean worksOnTheWay(Trim trim) {
        return labour.dependsOnPath(trim);
    }

    /**
     * Whether any ending at a place could be worth more than a value, work on the way aside. The cheap terms come
     * first, since nearly every place fails on them.
     */
    boolean mayBeat(double value, Hex hex, Trim fastest) {
        int altitude = fastest.altitude();
        if (fastest.isLanding()) {
            return hazards.ofLanding(hex) + goal.hope(hex, altitude, fastest.speed()) > value;
        }
        double hope = goal.hope(hex, altitude, fastest.speed()) + labour.at(hex, fastest) + balloonHope(hex, altitude);
        for (Matchup matchup : matchups) {
            hope += matchup.hope(hex, altitude);
        }
        for (int i = 0; i < matchups.length && hope > value; i++) {
            hope -= matchups[i].fear(hex, altitude);
        }
        return hope > value && hope - flak.harm(hex, altitude) > value;
    }

    /** An ending, by a path on which nothing happens. */
    Appraisal appraise(Trim trim, Flight flight) {
        Aircraft moved = aircraft.with(flight);
        Appraisal appraisal = new Appraisal(temper);
        appraisal.add(Term.COURSE, goal.course(flight));
        if (trim.isLanding()) {
            appraisal.add(Term.HAZARD, hazards.ofLanding(moved.hex()));
            return appraisal;
        }
        appraisal.add(Term.HAZARD, hazards.ofEdge(moved));
        appraisal.add(Term.FLAK, -flak.harm(moved.hex(), moved.altitude()));
        appraisal.add(Term.WORK, labour.at(moved.hex(), trim));
        addShots(moved, appraisal);
        for (Matchup matchup : matchups) {
            matchup.addAnswer(moved, appraisal);
        }
        return appraisal;
    }

    /** A whole move, with all that happens on the way. */
    Choice appraise(Course course) {
        Edge exit = course.exit();
        Appraisal appraisal = exit == null ? appraise(course.trim(), course.flight()) : new Appraisal(temper);
        if (exit != null) {
            appraisal.add(Term.HAZARD, hazards.ofLeaving(exit, course.end().hex()));
            appraisal.add(Term.COURSE, goal.course(course.flight()));
        }
        appraisal.add(Term.HAZARD, hazards.onTheWay(course));
        appraisal.add(Term.WORK, labour.along(course));
        return new Choice(
                new Order.Fly(aircraft.id(), course.move(), labour.shouldWithhold(course)), course, appraisal);
    }

    private void addShots(Aircraft moved, Appraisal appraisal) {
        List<Shot> shots = new ArrayList<>();
        for (Matchup matchup : matchups) {
            matchup.addShots(moved, shots);
        }
        for (int i = 0; i < balloons.size(); i++) {
            for (int gun = 0; gun < moved.guns().size(); gun++) {
                new Gunnery(battle.rules())
                        .aim(moved, gun, balloons.get(i), battle.stance(moved))
                        .allowed()
                        .ifPresent(shots::add);
            }
        }
        if (!shots.isEmpty()) {
            appraisal.take(Volley.best(moved, shots, shot -> trigger.worth(moved, shot)));
            appraisal.shots().forEach(shot -> appraisal.add(Term.SHOT, trigger.worth(moved, shot)));
        }
    }

    /** A whole balloon, from anywhere that one might be hit. */
    private double balloonHope(Hex hex, int altitude) {
        for (int i = 0; i < balloons.size(); i++) {
            Balloon balloon = balloons.get(i);
            int range = hex.distanceTo(balloon.hex()) + Position.hundreds(balloon.altitude() - altitude);
            if (altitude <= balloon.altitude()
                    && range <= battle.rules().tables().gunnery().maxRange()
                    && (aircraft.type().isTwoSeater() || hex.sharesARowWith(balloon.hex()))) {
                return aircraft.guns().size();
            }
        }
        return 0;
    }
}
