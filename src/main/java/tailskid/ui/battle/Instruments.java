package tailskid.ui.battle;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.log.LogLine;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.Performance;
import tailskid.session.plan.Planner;
import tailskid.ui.cockpit.AltitudeLadder;
import tailskid.ui.cockpit.CombatLog;
import tailskid.ui.cockpit.Ladder;
import tailskid.ui.cockpit.LogDialog;
import tailskid.ui.cockpit.Speeds;
import tailskid.ui.cockpit.Throttle;
import tailskid.ui.kit.Parts;
import tailskid.ui.pad.StatusPad;
import tailskid.ui.shell.BattleContext;

/** The two side columns: ladder and throttle on the left; tabs, status pad and log on the right. */
final class Instruments {

    private final AltitudeLadder ladder = new AltitudeLadder();
    private final Throttle throttle = new Throttle();
    private final StatusPad pad = new StatusPad();
    private final CombatLog log = new CombatLog();
    private final Label remark = Parts.paragraph("", "note", "remark");
    private final BattleContext battleContext;
    private final AircraftTabs tabs;
    private final VBox left = Parts.column("left-column", ladder, throttle);
    private final VBox right;
    private Battle battle;
    private List<LogLine> lines = List.of();
    private Side viewer;
    private String followed;
    private @Nullable String glancedAt;
    private @Nullable Planner planner;
    private Set<Integer> altitudesWithShots = Set.of();

    Instruments(Battle battle, BattleContext battleContext, Consumer<String> onAircraftPicked, Runnable onShowLog) {
        this.battle = battle;
        this.battleContext = battleContext;
        this.viewer = battle.segment().side();
        this.followed = battle.sky().of(viewer).stream()
                .findFirst()
                .orElse(battle.roster().get(0))
                .id();
        tabs = new AircraftTabs(id -> {
            follow(id);
            onAircraftPicked.accept(id);
        });
        right = Parts.column("right-column", Parts.column("pad-holder", tabs, pad, remark), log);
        log.setOnShowAll(onShowLog);
        VBox.setVgrow(ladder, Priority.ALWAYS);
        VBox.setVgrow(log, Priority.ALWAYS);
        left.setMinHeight(0);
        right.setMinHeight(0);
    }

    Region left() {
        return left;
    }

    Region right() {
        return right;
    }

    void setOnPicked(IntConsumer altitude, IntConsumer speed) {
        ladder.setOnPick(altitude);
        throttle.setOnPick(speed);
    }

    void setCompact(boolean compact) {
        ladder.setCompact(compact);
        throttle.setCompact(compact);
        pad.setCompact(compact);
        log.setCompact(compact);
    }

    void show(Battle now, List<LogLine> logged, Side side) {
        battle = now;
        lines = logged;
        viewer = side;
        log.show(lines, viewer);
        tabs.show(battle, followed);
        showDials();
        showPad();
    }

    /** Keeps an aircraft's pad in view. */
    void follow(String aircraft) {
        followed = aircraft;
        glancedAt = null;
        tabs.show(battle, followed);
        showDials();
        showPad();
    }

    /** Shows the pad of an aircraft under the pointer, for as long as it is there. */
    void glanceAt(Optional<Hex> hex) {
        String there = hex.flatMap(at -> battle.sky().flying().stream()
                        .filter(aircraft -> aircraft.hex().equals(at))
                        .findFirst())
                .map(Aircraft::id)
                .orElse(null);
        if (!Objects.equals(there, glancedAt)) {
            glancedAt = there;
            showPad();
        }
    }

    void showNextPad() {
        List<String> ids = battle.roster().stream().map(Aircraft::id).toList();
        follow(ids.get((ids.indexOf(followed) + 1) % ids.size()));
    }

    void showPlan(Planner plan, Set<Integer> shots) {
        planner = plan;
        altitudesWithShots = shots;
        showDials();
        showPad();
    }

    void clearPlan() {
        planner = null;
        altitudesWithShots = Set.of();
        showDials();
    }

    Region fullLog() {
        return new LogDialog(lines, viewer);
    }

    private void showDials() {
        Planner plan = planner;
        Aircraft aircraft = plan == null ? battle.aircraft(followed) : plan.aircraft();
        ladder.show(new Ladder(
                aircraft.altitude(),
                plan == null ? List.of() : plan.speedsAndHeights(),
                plan == null ? null : plan.speedAndHeight(),
                altitudesWithShots,
                markers(aircraft)));
        throttle.show(new Speeds(
                aircraft.type().minSpeed(),
                aircraft.type().maxSpeed(),
                Performance.of(aircraft, battle.rules()).maxSpeed(),
                aircraft.speed(),
                plan == null ? Set.of() : Set.copyOf(plan.speeds()),
                plan == null ? null : plan.speedAndHeight().speed()));
    }

    private List<Ladder.Marker> markers(Aircraft active) {
        Stream<Ladder.Marker> aircraft = battle.sky().aircraft().stream()
                .filter(one -> one.isFlying() || (one.id().equals(active.id()) && one.status() == Status.WAITING))
                .map(one -> new Ladder.Marker(
                        one.callsign(),
                        one.altitude(),
                        one.side(),
                        one.id().equals(active.id()) ? Ladder.Kind.ACTIVE : Ladder.Kind.AIRCRAFT));
        Stream<Ladder.Marker> balloons = battle.sky().balloons().stream()
                .filter(Balloon::isAloft)
                .map(balloon -> new Ladder.Marker(
                        balloon.hex().toString(), balloon.altitude(), balloon.side(), Ladder.Kind.BALLOON));
        return Stream.concat(aircraft, balloons).toList();
    }

    private void showPad() {
        Aircraft aircraft = battle.aircraft(requireNonNullElse(glancedAt, followed));
        Planner plan = planner;
        Set<Integer> hot = IntStream.range(0, aircraft.guns().size())
                .filter(gun -> battle.risksJam(aircraft.guns().get(gun)))
                .boxed()
                .collect(Collectors.toSet());
        remark.setText(battleContext.remark(aircraft).orElse(""));
        Parts.show(remark, !remark.getText().isEmpty());
        boolean planned = plan != null && plan.aircraft().id().equals(aircraft.id());
        pad.show(
                aircraft,
                battle.rules(),
                plan != null && planned ? plan.speedAndHeight().speed() : null,
                hot);
    }
}
