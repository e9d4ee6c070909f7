package tailskid.session.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import tailskid.common.Lists;
import tailskid.common.Words;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.log.Transition;
import tailskid.engine.map.Hex;

/** The shots fired since some moment of a game, each with all that came of it. */
public record Recap(List<Line> lines) {
    /**
     * One shot.
     *
     * @param sequel critical hits and a jam, in words
     * @param fatal whether it is the last to hit a target that then went down
     */
    public record Line(Battle before, CombatEvent.ShotRolled rolled, List<String> sequel, boolean fatal) {
        public String shooter() {
            return before.shooterOf(rolled.shot());
        }

        public String target() {
            return Words.capitalised(before.nameOf(rolled.shot().target()));
        }

        public Hex from() {
            return before.sourceOf(rolled.shot());
        }

        public Hex at() {
            return before.hexOf(rolled.shot().target());
        }

        public String outcome() {
            if (fatal) {
                return rolled.ignited() ? "BURNS" : "DOWN";
            }
            return rolled.hits() == 0 ? "miss" : Words.count(rolled.hits(), "hit");
        }

        private Line plus(String more) {
            return new Line(before, rolled, Lists.plus(sequel, more), fatal);
        }

        private Line asFatal() {
            return new Line(before, rolled, sequel, true);
        }
    }

    /** Since any of some aircraft last moved or, if none has yet, since the game began. */
    public static Recap since(List<Transition> history, Collection<String> aircraft) {
        int from = history.size();
        while (from > 0
                && !(history.get(from - 1).event() instanceof FlightEvent.Moved moved
                        && aircraft.contains(moved.aircraft()))) {
            from--;
        }
        List<Line> lines = new ArrayList<>();
        history.subList(from, history.size()).forEach(transition -> add(transition, lines));
        return new Recap(List.copyOf(lines));
    }

    private static void add(Transition transition, List<Line> lines) {
        PublicEvent event = transition.event();

        if (event instanceof CombatEvent.ShotRolled rolled) {
            lines.add(new Line(transition.before(), rolled, List.of(), false));
        } else if (event instanceof CombatEvent.CriticalRolled critical) {
            String outcome = transition.logLine().orElseThrow().outcome();
            amendLast(lines, it -> it.critical() && hit(it, critical.aircraft()), line -> line.plus(outcome));
        } else if (event instanceof CombatEvent.JamRolled jam && jam.jammed()) {
            amendLast(
                    lines,
                    it -> it.shot().shooter().equals(jam.aircraft()),
                    line -> line.plus(line.shooter() + "'s gun jams"));
        } else if (event instanceof FlightEvent.SortieEnded end && end.status() == Status.SHOT_DOWN) {
            amendLast(lines, it -> hit(it, end.aircraft()), Line::asFatal);
        } else if (event instanceof CombatEvent.BalloonDestroyed burst) {
            amendLast(lines, it -> hit(it, burst.balloon()), Line::asFatal);
        }
    }

    private static boolean hit(CombatEvent.ShotRolled rolled, String target) {
        return rolled.shot().target().equals(target) && (rolled.hits() > 0 || rolled.critical() || rolled.ignited());
    }

    private static void amendLast(
            List<Line> lines, Predicate<CombatEvent.ShotRolled> which, UnaryOperator<Line> change) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            if (which.test(lines.get(i).rolled())) {
                lines.set(i, change.apply(lines.get(i)));
                return;
            }
        }
    }
}
