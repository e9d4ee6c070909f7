package tailskid.ui.battle;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.ParallelTransition;
import javafx.animation.PauseTransition;
import javafx.animation.SequentialTransition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.FlowEvent;
import tailskid.engine.game.MissionEvent;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.log.Transition;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.Shot;
import tailskid.ui.board.BoardView;
import tailskid.ui.board.Effects;

/** What each event looks like on the board. */
record EventAnimations(BoardView board) {

    private static final Duration ARRIVAL = Duration.millis(250);

    /** The animation for an event, if it is one to watch. */
    Optional<Animation> of(Transition transition) {
        PublicEvent event = transition.event();
        if (event instanceof FlightEvent flight) {
            return Optional.ofNullable(flight(
                    flight,
                    transition.before().aircraft(flight.aircraft()),
                    transition.after().aircraft(flight.aircraft())));
        }
        if (event instanceof CombatEvent combat) {
            return Optional.ofNullable(combat(combat, transition));
        }
        if (event instanceof FlowEvent.Drifted drifted) {
            Position to = transition.after().aircraft(drifted.aircraft()).position();
            return Optional.of(board.effects().caption(to.hex(), "Drifts"));
        }
        if (event instanceof MissionEvent.BombsDropped bombs) {
            return Optional.of(new SequentialTransition(
                    effects().bomb(bombs.hex()), effects().caption(bombs.hex(), outcome(transition))));
        }
        if (event instanceof MissionEvent.WorkDone work && work.gun() != null) {
            return Optional.of(effects().hit(work.hexes().get(work.hexes().size() - 1), "Strafed"));
        }
        return Optional.empty();
    }

    private @Nullable Animation flight(FlightEvent event, Aircraft before, Aircraft after) {
        if (event instanceof FlightEvent.Moved moved && !moved.hexes().isEmpty()) {
            look(before.hex(), after.hex());
            return effects().fly(before.id(), before.position(), moved.hexes(), after.position());
        }
        if (event instanceof FlightEvent.Entered) {
            look(after.hex(), after.hex());
            return new PauseTransition(ARRIVAL);
        }
        if (event instanceof FlightEvent.SortieEnded) {
            Animation caption = effects().caption(before.hex(), after.status().label());
            return Tokens.isWreck(after)
                    ? new ParallelTransition(effects().goDown(before.id(), before.position()), caption)
                    : caption;
        }
        if (event instanceof FlightEvent.Overdived dive && dive.survived()) {
            return effects().caption(before.hex(), "The wings hold");
        }
        if (event instanceof FlightEvent.FlewThroughFlames flames && flames.survived()) {
            return effects().caption(before.hex(), "Through the flames");
        }
        return event instanceof FlightEvent.Slowed slowed && slowed.gliding()
                ? effects().caption(before.hex(), "Gliding")
                : null;
    }

    private @Nullable Animation combat(CombatEvent event, Transition transition) {
        Battle battle = transition.before();
        if (event instanceof CombatEvent.ShotRolled rolled) {
            Hex target = hexOf(rolled.shot().target(), battle);
            Animation result = rolled.hits() > 0
                    ? effects().hit(target, outcome(transition))
                    : effects().caption(target, outcome(transition));
            return new SequentialTransition(gunfire(rolled.shot(), target, battle), result);
        }
        if (event instanceof CombatEvent.CriticalRolled critical) {
            return effects().hit(hexOf(critical.aircraft(), battle), outcome(transition));
        }
        if (event instanceof CombatEvent.JamRolled jam && jam.jammed()) {
            return effects().caption(hexOf(jam.aircraft(), battle), outcome(transition));
        }
        if (event instanceof CombatEvent.BalloonDestroyed destroyed) {
            Hex hex = hexOf(destroyed.balloon(), battle);
            return destroyed.fireball() == null
                    ? effects().deflateBalloon(hex)
                    : effects().igniteBalloon(hex);
        }
        return null;
    }

    private Animation gunfire(Shot shot, Hex target, Battle battle) {
        Hex from = shot.isFromTheGround() ? Hex.of(shot.shooter()) : hexOf(shot.shooter(), battle);
        look(from, target);
        return switch (shot.weapon()) {
            case AA -> effects().flak(from, target);
            case MG -> effects().groundFire(from, target);
            case TWIN, SINGLE -> effects().tracers(from, target);
        };
    }

    private void look(Hex one, Hex other) {
        board.camera()
                .frame(
                        Stream.of(one, other)
                                .flatMap(hex -> hex.within(1).stream())
                                .toList(),
                        true);
    }

    private static Hex hexOf(String id, Battle battle) {
        return battle.sky()
                .findBalloon(id)
                .map(Balloon::hex)
                .orElseGet(() -> battle.aircraft(id).hex());
    }

    private static String outcome(Transition transition) {
        return transition.logLine().orElseThrow().outcome();
    }

    private Effects effects() {
        return board.effects();
    }
}
