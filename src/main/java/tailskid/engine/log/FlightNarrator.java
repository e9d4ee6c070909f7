package tailskid.engine.log;

import java.util.List;
import tailskid.common.UnhandledCase;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Roll;
import tailskid.engine.rules.RuleTables;

/** Tells what one aircraft does or suffers in flight. */
record FlightNarrator(Battle battle, Aircraft aircraft) {

    LogLine tell(FlightEvent event) {
        RuleTables tables = battle.rules().tables();
        if (event instanceof FlightEvent.Entered entered) {
            Position at = entered.flight().position();
            return line("enters at " + at.hex())
                    .because("facing " + at.facing() + ", " + Position.metres(at.altitude()))
                    .asRoutine();
        }
        if (event instanceof FlightEvent.Moved moved) {
            Flight flight = moved.flight();
            Aerobatic aerobatic = flight.aerobatic();
            if (aerobatic != null) {
                return line("flies to " + flight.position()).giving(aerobatic.label(), null);
            }
            return line("flies to " + flight.position())
                    .because(moved.path() + " at speed " + flight.speed())
                    .asRoutine();
        }
        if (event instanceof FlightEvent.Overdived dive) {
            return survivalRoll(
                    "overdives",
                    dive.roll(),
                    battle.rules().flight().wingsFailOn(),
                    dive.survived(),
                    dive.survived() ? "Wings hold" : "Wings fail");
        }
        if (event instanceof FlightEvent.FlewThroughFlames flames) {
            String outcome = flames.survived() ? "Comes through" : "Catches fire";
            return survivalRoll(
                    "grazes the fireball", flames.roll(), tables.balloons().ringKillsOn(), flames.survived(), outcome);
        }
        if (event instanceof FlightEvent.LandingTried landing) {
            boolean safe = landing.outcome() == Health.UNHURT;
            return line("lands at " + aircraft.hex())
                    .rolled(landing.roll(), landing.modifiers())
                    .giving(safe ? "Safely down" : "Crash", favours(safe));
        }
        if (event instanceof FlightEvent.CrewFell fell) {
            return line("falls")
                    .rolled(fell.roll(), List.of())
                    .giving("Crew " + CrewWords.health(fell.outcome()), favours(fell.outcome() == Health.UNHURT))
                    .asRoutine();
        }
        if (event instanceof FlightEvent.Slowed slowed) {
            LogLine line = line("is slowed by damage")
                    .giving(slowed.gliding() ? "Gliding" : "Speed " + slowed.speed(), favours(false));
            return slowed.gliding() ? line : line.asRoutine();
        }
        if (event instanceof FlightEvent.SortieEnded ended) {
            return tell(ended);
        }
        if (event instanceof FlightEvent.TimeRanOut late) {
            return line(
                    late.planned()
                            ? "runs out of time, and follows the plan on screen"
                            : "runs out of time with no plan, and carries on");
        }
        if (event instanceof FlightEvent.LostInCloud) {
            return line("loses the way in cloud");
        }
        if (event instanceof FlightEvent.StayedOff) {
            return line("stays off the map").asRoutine();
        }
        throw new UnhandledCase(event);
    }

    private LogLine tell(FlightEvent.SortieEnded ended) {
        Status status = ended.status();
        String victor = status.isDowned() ? aircraft.damage().lastHitBy() : null;
        return line(victor == null ? "is out of the fight" : "is downed by " + battle.nameOf(victor))
                .because(CrewWords.fate(ended.crew()))
                .giving(status.label(), status.isDowned() || status.isHome() ? favours(status.isHome()) : null);
    }

    private LogLine survivalRoll(String deed, Roll roll, int failsOn, boolean survived, String outcome) {
        return line(deed)
                .rolled(roll, List.of())
                .because("fatal on " + failsOn + " or less")
                .giving(outcome, favours(survived));
    }

    private LogLine line(String deed) {
        return LogLine.of(battle, aircraft.callsign() + " " + deed);
    }

    private Side favours(boolean goodNews) {
        return goodNews ? aircraft.side() : aircraft.side().enemy();
    }
}
