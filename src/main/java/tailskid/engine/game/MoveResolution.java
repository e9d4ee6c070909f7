package tailskid.engine.game;

import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Ground;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.ExitRules;
import tailskid.engine.rules.Fireball;
import tailskid.engine.rules.Landing;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.Roll;

/** Carries out one aircraft's move, and whatever ends its flight. */
final class MoveResolution {

    private final OrderTransaction transaction;
    private final String id;

    MoveResolution(OrderTransaction transaction, String id) {
        this.transaction = transaction;
        this.id = id;
    }

    Ruling<Course> fly(Order.Fly order) {
        return navigator().plot(order.move()).map(course -> {
            move(course);
            settle(course, order.withhold());
            return course;
        });
    }

    void move(Course course) {
        transaction.record(new FlightEvent.Moved(
                id, course.path(), course.hexes(), navigator().flightAfter(course)));
    }

    /** Rolls for the risks of a move that has been made, and does its work. */
    void settle(Course course, boolean withhold) {
        if (survivesOverdive(course) && survivesFlames(course)) {
            new MissionWork(transaction, id).doOn(course, withhold);
            finish(course);
        }
    }

    /** After too long inside a cloud, it leaves as if by the nearest edge. */
    void loseItsWay() {
        transaction.record(new FlightEvent.LostInCloud(id));
        leave(transaction.battle().board().nearestEdge(aircraft().hex()));
    }

    private Navigator navigator() {
        return new Navigator(aircraft(), transaction.sky());
    }

    /** The aircraft falls, and one die decides the fate of any living crew. */
    void shootDown() {
        Crew crew = aircraft().crew();
        if (crew.pilot() != Health.KILLED || crew.hasLivingObserver()) {
            Roll roll = transaction.roll(1);
            Health fate = transaction.rules().tables().damage().crewFate(roll);
            transaction.record(new FlightEvent.CrewFell(id, roll, fate));
            crew = crew.allSuffer(fate);
        }
        comeDown(Status.SHOT_DOWN, crew);
    }

    /** At the turn limit, a glider that is not over its own ground counts as downed. */
    void strandIfAdrift() {
        if (ExitRules.isAdrift(aircraft(), transaction.sky())) {
            end(Status.STRANDED, aircraft().crew());
        }
    }

    private boolean survivesOverdive(Course course) {
        if (!course.speedAndHeight().overdive()) {
            return true;
        }
        Roll roll = transaction.roll(1);
        boolean survived = roll.total() > transaction.rules().flight().wingsFailOn();
        transaction.record(new FlightEvent.Overdived(id, roll, survived));
        return survived || perish(Status.BROKE_UP);
    }

    private boolean survivesFlames(Course course) {
        Fireball.Exposure exposure = transaction.sky().exposure(course);
        if (exposure != Fireball.Exposure.RING) {
            return exposure == Fireball.Exposure.CLEAR || perish(Status.BURNED);
        }
        Roll roll = transaction.roll(1);
        boolean survived =
                roll.total() > transaction.rules().tables().balloons().ringKillsOn();
        transaction.record(new FlightEvent.FlewThroughFlames(id, roll, survived));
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
        Status status = ExitRules.byEdge(aircraft(), edge, transaction.sky());
        if (status.isDowned()) {
            comeDown(status, aircraft().crew());
        } else {
            end(status, aircraft().crew());
        }
    }

    private void land() {
        Landing landing = Landing.of(aircraft(), ground(), transaction.rules());
        Roll roll = transaction.roll(1);
        Health outcome = landing.outcome(roll);
        transaction.record(new FlightEvent.LandingTried(id, roll, landing.modifiers(), outcome));
        Status whole = ExitRules.byLanding(aircraft(), transaction.sky());
        comeDown(
                outcome == Health.UNHURT ? whole : Status.WRECKED,
                aircraft().crew().allSuffer(outcome));
    }

    private void comeDown(Status status, Crew crew) {
        end(status, ExitRules.isInEnemyHands(aircraft(), transaction.sky()) ? crew.takenPrisoner() : crew);
    }

    /** Destroys the aircraft with its crew. Always false, so that it can end a test of survival. */
    private boolean perish(Status status) {
        end(status, aircraft().crew().allSuffer(Health.KILLED));
        return false;
    }

    private void end(Status status, Crew crew) {
        transaction.record(new FlightEvent.SortieEnded(id, status, crew));
    }

    private Ground ground() {
        return transaction.battle().board().groundAt(aircraft().hex());
    }

    private Aircraft aircraft() {
        return transaction.aircraft(id);
    }
}
