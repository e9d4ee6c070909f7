package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import tailskid.common.Words;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;
import tailskid.engine.map.Hex;
import tailskid.engine.scenario.Mission;
import tailskid.session.plan.Notice;
import tailskid.ui.board.MarkedHex;
import tailskid.ui.kit.Parts;
import tailskid.ui.shell.Topic;

/** Choosing a mission's target in secret. */
final class TargetMode implements Mode {

    private final ModeContext context;
    private final Seat seat;
    private final Mission mission;
    private int chosen;

    TargetMode(ModeContext context, Seat seat, Mission mission) {
        this.context = context;
        this.seat = seat;
        this.mission = mission;
    }

    @Override
    public Topic topic() {
        return Topic.MISSIONS;
    }

    @Override
    public void open() {
        context.board().camera().showAll();
        choose(0);
    }

    @Override
    public void hexClicked(Hex hex, MouseButton button) {
        places().filter(place -> mission.targets().get(place).hexes().contains(hex))
                .findFirst()
                .ifPresent(this::choose);
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        int place = Buttons.numbered(key);
        if (place >= 0 && place < mission.targets().size()) {
            choose(place);
        } else if (key.getCode() == KeyCode.ENTER) {
            seal();
        } else {
            return false;
        }
        return true;
    }

    private void choose(int place) {
        chosen = place;
        List<MarkedHex> marks = new ArrayList<>();
        List<Node> panel = new ArrayList<>(List.of(Parts.label("SECRET TARGET", "caps")));
        places().forEach(one -> {
            Mission.Target target = mission.targets().get(one);
            marks.addAll(MarkedHex.all(target.hexes(), one == chosen ? "entry" : "objective"));
            panel.add(Buttons.choice(
                    "target-" + (one + 1),
                    (one + 1) + "  " + Words.capitalised(target.name()),
                    one == chosen,
                    () -> choose(one)));
        });
        context.board().showMarks(marks);
        context.dock().showChoices(panel);
        context.orders()
                .show(
                        mission.kind().label() + ": "
                                + mission.targets().get(chosen).name(),
                        Notice.quiet("The enemy learns which only when the work begins"),
                        Buttons.of("seal-target", "Choose it", "Enter", this::seal, "primary"));
    }

    private void seal() {
        context.give(seat, new Order.ChooseTarget(mission.id(), chosen));
    }

    private IntStream places() {
        return IntStream.range(0, mission.targets().size());
    }
}
