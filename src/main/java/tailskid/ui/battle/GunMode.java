package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import tailskid.common.Words;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Seat;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.session.plan.GunLayout;
import tailskid.session.plan.Notice;
import tailskid.ui.board.GroundToken;
import tailskid.ui.board.MarkedHex;
import tailskid.ui.kit.Parts;
import tailskid.ui.shell.Topic;

/** Hiding a side's ground guns, each with its standing order. */
final class GunMode implements Mode {

    private static final int AROUND_A_BALLOON = 6;

    private final ModeContext context;
    private final Seat seat;
    private final LongSupplier seeds;
    private final SideView view;
    private final Tokens tokens;
    private final GunLayout layout;
    private Emplacement.Kind kind = Emplacement.Kind.AA;
    private Emplacement.StandingOrder order = Emplacement.StandingOrder.NEAREST;
    private @Nullable String quarry;
    private @Nullable Hex selected;
    private Optional<Hex> hovered = Optional.empty();

    GunMode(ModeContext context, Seat seat, LongSupplier seeds) {
        this.context = context;
        this.seat = seat;
        this.seeds = seeds;
        this.view = context.client().view(seat.side());
        this.tokens = new Tokens(view);
        this.layout = new GunLayout(view);
    }

    @Override
    public Topic topic() {
        return Topic.GUNS;
    }

    @Override
    public void open() {
        List<Hex> defended = view.battle().sky().balloons().stream()
                .filter(balloon -> balloon.side() == view.side())
                .flatMap(balloon -> balloon.hex().within(AROUND_A_BALLOON).stream())
                .toList();
        if (defended.isEmpty()) {
            context.board().camera().showAll();
        } else {
            context.board().camera().frame(defended, false);
        }
        moveOnIfSpent();
        redraw();
    }

    @Override
    public void hexClicked(Hex hex, MouseButton button) {
        Optional<Emplacement> there = layout.at(hex);
        if (button == MouseButton.SECONDARY) {
            there.ifPresent(old -> kind = old.kind());
            layout.remove(hex);
            selected = null;
            redraw();
        } else if (there.isPresent()) {
            selected = hex;
            order = there.get().order();
            quarry = there.get().quarry();
            redraw();
        } else {
            context.report(layout.place(new Emplacement(hex, kind, order, quarry)), () -> {
                selected = hex;
                moveOnIfSpent();
                redraw();
            });
        }
    }

    @Override
    public void hexHovered(Optional<Hex> hex) {
        hovered = hex;
        drawCover();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        switch (key.getCode()) {
            case P -> placeTheRest();
            case ENTER -> context.give(seat, layout.order());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void moveOnIfSpent() {
        if (layout.left(kind) == 0) {
            kind = Arrays.stream(Emplacement.Kind.values())
                    .filter(other -> layout.left(other) > 0)
                    .findFirst()
                    .orElse(kind);
        }
    }

    private void placeTheRest() {
        if (layout.left() == 0) {
            layout.clear();
        }
        layout.placeTheRest(seeds.getAsLong());
        selected = null;
        redraw();
    }

    private void giveOrder(Emplacement.StandingOrder newOrder, @Nullable String newQuarry) {
        order = newOrder;
        quarry = newQuarry;
        chosen().ifPresent(gun -> layout.place(new Emplacement(gun.hex(), gun.kind(), order, quarry)));
        redraw();
    }

    private Optional<Emplacement> chosen() {
        return Optional.ofNullable(selected).flatMap(layout::at);
    }

    private void redraw() {
        List<GroundToken> ground = new ArrayList<>(tokens.ground());
        layout.placed().forEach(emplacement -> ground.add(tokens.own(emplacement)));
        context.board().showGround(ground);
        drawCover();
        context.dock().showChoices(panel());

        Button done =
                Buttons.of("guns-done", "Hide them", "Enter", () -> context.give(seat, layout.order()), "primary");
        done.setDisable(layout.left() > 0);
        context.orders()
                .show(
                        layout.left() > 0
                                ? Words.count(layout.left(), "position") + " to place on "
                                        + view.side().adjective() + " ground"
                                : "All placed",
                        Notice.quiet("Click to dig, right-click to pick up. Red is covered; grey is barred."),
                        Buttons.of(
                                "place-for-me",
                                layout.left() > 0 ? "Place them for me" : "Try another layout",
                                "P",
                                this::placeTheRest),
                        done);
    }

    /** What every gun covers, and more boldly the selected one, or the next one if it were dug under the pointer. */
    private void drawCover() {
        List<MarkedHex> marks = new ArrayList<>(tokens.missions());
        marks.addAll(MarkedHex.all(layout.forbidden(), "no-digging"));
        layout.placed().forEach(gun -> marks.addAll(MarkedHex.all(layout.cover(gun), "gun-cover")));
        hovered.flatMap(hex -> layout.at(hex).or(() -> layout.wouldPlace(hex, kind)))
                .or(this::chosen)
                .ifPresent(gun -> marks.addAll(MarkedHex.all(layout.cover(gun), "gun-reach")));
        chosen().ifPresent(gun -> marks.add(new MarkedHex(gun.hex(), "entry", "")));
        context.board().showMarks(marks);
    }

    private List<Node> panel() {
        List<Node> panel = new ArrayList<>();
        panel.add(Parts.label("PLACE NEXT", "caps"));
        for (Emplacement.Kind one : Emplacement.Kind.values()) {
            Button button = Buttons.choice(
                    "kind-" + Parts.styleOf(one), one.label() + " · " + layout.left(one) + " left", one == kind, () -> {
                        kind = one;
                        selected = null;
                        redraw();
                    });
            panel.add(button);
        }
        panel.add(Parts.label(
                kind.gun().map(gun -> "Reaches " + tokens.cover(gun)).orElse("Looks just like a gun"), "note"));
        panel.add(Parts.label(
                chosen().map(gun -> "STANDING ORDER FOR " + gun.hex()).orElse("STANDING ORDER"), "caps", "section"));
        for (Emplacement.StandingOrder one :
                List.of(Emplacement.StandingOrder.NEAREST, Emplacement.StandingOrder.POINT_BLANK)) {
            panel.add(Buttons.choice(
                    "order-" + Parts.styleOf(one), one.label(), one == order, () -> giveOrder(one, null)));
        }
        for (Aircraft enemy : view.battle().roster()) {
            if (enemy.side() != view.side()) {
                panel.add(Buttons.choice(
                        "order-for-" + enemy.id(),
                        "Wait for " + enemy.callsign(),
                        enemy.id().equals(quarry),
                        () -> giveOrder(Emplacement.StandingOrder.NAMED, enemy.id())));
            }
        }
        return panel;
    }
}
