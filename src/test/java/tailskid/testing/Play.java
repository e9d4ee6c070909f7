package tailskid.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Event;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.Plot;
import tailskid.engine.game.Result;
import tailskid.engine.game.Setup;
import tailskid.engine.log.LogLine;
import tailskid.engine.log.Narrator;
import tailskid.engine.rules.Aerobatics;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.Emplacement;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.Sky;

/** A game that a test plays through the referee, order by order. A refused order fails the test. */
public final class Play {
    private GameRecord record;
    private Game game;

    private Play(GameRecord record) {
        this.record = record;
        this.game = record.game();
    }

    public static Play of(Setup setup, long seed) {
        return new Play(GameRecord.begin(setup, seed));
    }

    /** Changes an aircraft's pad behind the referee's back, as {@link Pad} reads a line. A waiting aircraft appears. */
    public Play restate(String id, String line) {
        Sky sky = battle().sky().with(Pad.restate(aircraft(id), line).with(Status.FLYING));
        game = new Game(battle().with(sky), game.allied(), game.german(), game.dice());
        return this;
    }

    /** Loads the dice: these faces come next. */
    public Play rolling(int... faces) {
        game = new Game(battle(), game.allied(), game.german(), LoadedDice.showing(faces));
        return this;
    }

    public Play order(Order order) {
        Game.Outcome outcome = game.apply(order).orThrow();
        game = outcome.game();
        record = record.plus(order, outcome.events());
        return this;
    }

    /** Why the referee refuses an order. */
    public String refusal(Order order) {
        return game.apply(order).refusal().orElseThrow(() -> new AssertionError("allowed: " + order));
    }

    /** Flies level, at the same speed as before. */
    public Play fly(String id, String path) {
        return fly(id, aircraft(id).speed(), aircraft(id).altitude(), path);
    }

    public Play fly(String id, int speed, int altitude, String path) {
        return order(Order.Fly.of(id, new Move(speed, altitude, path)));
    }

    /** Flies each aircraft straight and level, at the same speed as before. */
    public Play flyStraight(String... ids) {
        for (String id : ids) {
            fly(id, "F".repeat(aircraft(id).speed()));
        }
        return this;
    }

    /** Locks a level plot, at the same speed as before. */
    public Play plot(String id, String path) {
        return plot(id, aircraft(id).speed(), aircraft(id).altitude(), path);
    }

    public Play plot(String id, int speed, int altitude, String path) {
        return order(lock(id, new Move(speed, altitude, path)));
    }

    public Play plot(String id, Aerobatic aerobatic) {
        return order(lock(id, aerobatic(id, aerobatic).orThrow().move()));
    }

    /** Plots each aircraft straight and level, at the same speed as before. */
    public Play plotStraight(String... ids) {
        for (String id : ids) {
            plot(id, "F".repeat(battle().sky().moveLength().points(aircraft(id).speed())));
        }
        return this;
    }

    public static Order.Lock lock(String id, Move move) {
        return new Order.Lock(Plot.of(id, move));
    }

    public Ruling<Course> aerobatic(String id, Aerobatic aerobatic) {
        return new Aerobatics(aircraft(id), battle().sky()).course(aerobatic);
    }

    /** Fires an aircraft's first gun. */
    public Play fire(String id, String target) {
        return order(new Order.Fire(id, List.of(new Order.Aim(0, target))));
    }

    public Play holdFire(String id) {
        return order(new Order.Fire(id, List.of()));
    }

    public Play placeGermanGuns(Emplacement... emplacements) {
        return order(new Order.PlaceGuns(Side.GERMAN, List.of(emplacements)));
    }

    public Game game() {
        return game;
    }

    /** The record so far. It verifies only if nothing was restated and no dice were loaded. */
    public GameRecord record() {
        return record;
    }

    public Battle battle() {
        return game.battle();
    }

    public Aircraft aircraft(String id) {
        return battle().aircraft(id);
    }

    public Decision decision() {
        return battle().decision().orElseThrow();
    }

    /** The shots on offer. */
    public List<Shot> shots() {
        return decision() instanceof Decision.Fire fire ? fire.shots() : List.of();
    }

    public Shot onlyShot() {
        assertThat(shots()).hasSize(1);
        return shots().get(0);
    }

    public Result result() {
        assertThat(battle().isOver()).as("the game is over").isTrue();
        return battle().result();
    }

    /** The events of one kind so far. */
    public <E extends Event> List<E> events(Class<E> kind) {
        return record.events().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public List<String> log() {
        return Narrator.log(record).stream().map(LogLine::toString).toList();
    }
}
