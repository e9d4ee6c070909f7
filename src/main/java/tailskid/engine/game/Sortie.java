package tailskid.engine.game;

import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Ground;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.Fireball;
import tailskid.engine.rules.Homecoming;
import tailskid.engine.rules.Landing;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.Roll;

/** Carries out one aircraft's move, and whatever ends its flight. */
final class Sortie {

    private final Proceedings proceedings;
    private final String id;

    Sortie(Proceedings proceedings, String id) {
        this.proceedings = proceedings;
        this.id = id;
    }

    Ruling<Course> fly(Order.Fly order) {
        Navigator navigator = new Navigator(aircraft(), proceedings.sky());
        return navigator.plot(order.move()).map(course -> {
            proceedings.record(new FlightEvent.Moved(id, course.path(), course.hexes(), navigator.flightAfter(course)));
            if (survivesOverdive(course) && survivesFlames(course)) {
                new MissionWork(proceedings, id).doOn(course, order.withhold());
                finish(course);
            }
            return course;
        });
    }

    /** The aircraft falls, and whoever is still alive in it takes his chance. */
    void shootDown() {
        Crew crew = aircraft().crew();
        if (crew.pilot() != Health.KILLED || crew.hasLivingObserver()) {
            Roll roll = proceedings.roll(1);
            Health fate = proceedings.rules().tables().damage().crewFate(roll);
            proceedings.record(new FlightEvent.CrewFell(id, roll, fate));
            crew = crew.allSuffer(fate);
        }
        comeDown(Status.SHOT_DOWN, crew);
    }

    /** At the turn limit, a glider that is not over its own ground counts as downed. */
    void strandIfAdrift() {
        if (Homecoming.isAdrift(aircraft(), proceedings.sky())) {
            end(Status.STRANDED, aircraft().crew());
        }
    }

    private boolean survivesOverdive(Course course) {
        if (!course.trim().overdive()) {
            return true;
        }
        Roll roll = proceedings.roll(1);
        boolean survived = roll.total() > proceedings.rules().tables().flight().wingsFailOn();
        proceedings.record(new FlightEvent.Overdived(id, roll, survived));
        return survived || perish(Status.BROKE_UP);
    }

    private boolean survivesFlames(Course course) {
        Fireball.Exposure exposure = proceedings.sky().exposure(course);
        if (exposure != Fireball.Exposure.RING) {
            return exposure == Fireball.Exposure.CLEAR || perish(Status.BURNED);
        }
        Roll roll = proceedings.roll(1);
        boolean survived =
                roll.total() > proceedings.rules().tables().balloons().ringKillsOn();
        proceedings.record(new FlightEvent.FlewThroughFlames(id, roll, survived));
        return survived || perish(Status.BURNED);
    }

    private void finish(Course course) {
        Edge exit = course.exit();
        if (exit != null) {
            leave(exit);
        } else if (aircraft().altitude() == 0) {
            land();
        }
    }

    private void leave(Edge edge) {
        Status status = Homecoming.byEdge(aircraft(), edge, proceedings.sky());
        if (status.isDowned()) {
            comeDown(status, aircraft().crew());
        } else {
            end(status, aircraft().crew());
        }
    }

    private void land() {
        Landing landing = Landing.of(aircraft(), ground(), proceedings.rules());
        Roll roll = proceedings.roll(1);
        Health outcome = landing.outcome(roll);
        proceedings.record(new FlightEvent.LandingTried(id, roll, landing.modifiers(), outcome));
        Status whole = Homecoming.byLanding(aircraft(), proceedings.sky());
        comeDown(
                outcome == Health.UNHURT ? whole : Status.WRECKED,
                aircraft().crew().allSuffer(outcome));
    }

    private void comeDown(Status status, Crew crew) {
        end(status, Homecoming.isInEnemyHands(aircraft(), proceedings.sky()) ? crew.takenPrisoner() : crew);
    }

    /** Destroys the aircraft with its crew, and answers that it did not survive. */
    private boolean perish(Status status) {
        end(status, aircraft().crew().allSuffer(Health.KILLED));
        return false;
    }

    private void end(Status status, Crew crew) {
        proceedings.record(new FlightEvent.SortieEnded(id, status, crew));
    }

    private Ground ground() {
        return proceedings.battle().board().groundAt(aircraft().hex());
    }

    private Aircraft aircraft() {
        return proceedings.aircraft(id);
    }
}
