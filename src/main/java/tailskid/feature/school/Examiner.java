package tailskid.feature.school;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Event;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.rules.FiringRole;

/** Marks a game against a lesson's exercises. It works from the record alone, so an undo takes a mark back too. */
final class Examiner {
    private final Lesson lesson;
    private final Map<Feat, Integer> best = new EnumMap<>(Feat.class);
    private Battle battle;
    private int decisions;

    private Examiner(Lesson lesson) {
        this.lesson = lesson;
        this.battle = Battle.opening(lesson.setup());
    }

    static LessonProgress mark(Lesson lesson, GameRecord record) {
        return new Examiner(lesson).follow(record);
    }

    private LessonProgress follow(GameRecord record) {
        watch(record.opening());
        int orders = 0;
        // An ambush before the pupil's first decision sets the scene, and counts towards no exercise.
        while (orders < record.entries().size() && !isAtRest()) {
            watch(record.entries().get(orders++).events());
        }
        LessonProgress progress = begin(0, orders);
        boolean acted = false;
        while (orders < record.entries().size() && progress.fault() == null && !progress.isPassed()) {
            GameRecord.Entry entry = record.entries().get(orders++);
            watch(entry.events());
            // The enemy may lock a plot while the pupil is still thinking, which is no new decision.
            acted |= entry.order() instanceof Order.ToAircraft order
                    && order.aircraft().equals(lesson.pupil());
            if (isOut() || (acted && isAtRest())) {
                acted = false;
                progress = judge(progress, orders);
            }
        }
        return progress;
    }

    private LessonProgress begin(int done, int orders) {
        best.clear();
        decisions = 0;
        return new LessonProgress(lesson, done, orders, null);
    }

    private void watch(List<Event> events) {
        for (Event event : events) {
            if (event instanceof PublicEvent seen) {
                Battle after = seen.applyTo(battle);
                for (Feat feat : Feat.values()) {
                    best.merge(feat, feat.measure(lesson.pupil(), battle, seen, after), Math::max);
                }
                battle = after;
            }
        }
    }

    /** Whether the pupil is out, or has a choice to make. An attack is declared with its move, so it is no new one. */
    private boolean isAtRest() {
        return isOut()
                || battle.decision()
                        .filter(it -> it.side() == pupil().side())
                        .filter(it -> it instanceof Decision.Fly
                                || it instanceof Decision.MakePlots
                                || battle.firingRole(pupil()) == FiringRole.DEFENCE)
                        .isPresent();
    }

    private LessonProgress judge(LessonProgress progress, int orders) {
        Exercise exercise = progress.exercise();
        Optional<FeatCheck> unmet = exercise.checks().stream()
                .filter(check -> !check.isMetBy(best.getOrDefault(check.feat(), 0)))
                .findFirst();
        boolean last = progress.done() == lesson.exercises().size() - 1;
        if (unmet.isEmpty() && (!isOut() || (last && pupil().status().isHome()))) {
            return begin(progress.done() + 1, orders);
        }
        if (!isOut() && ++decisions < exercise.within()) {
            return progress;
        }
        String fault = isOut()
                ? mishap() + unmet.map(check -> " " + check.otherwise()).orElse("")
                : unmet.orElseThrow().otherwise();
        return new LessonProgress(lesson, progress.done(), progress.ordersKept(), fault);
    }

    private String mishap() {
        return (pupil().isFlying() ? "The game is over" : pupil().status().label())
                + ", but at school that costs nothing.";
    }

    private boolean isOut() {
        return battle.isOver() || !pupil().status().isInPlay();
    }

    private Aircraft pupil() {
        return battle.aircraft(lesson.pupil());
    }
}
