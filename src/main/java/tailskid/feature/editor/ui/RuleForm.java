package tailskid.feature.editor.ui;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.common.Words;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;
import tailskid.feature.editor.Additions;
import tailskid.feature.editor.Draft;
import tailskid.feature.editor.Lens;
import tailskid.feature.editor.RulePiece;
import tailskid.feature.editor.Subjects;
import tailskid.feature.editor.Wording;
import tailskid.ui.kit.Parts;

/** A victory rule: who wins, and on what conditions. */
record RuleForm(Form form, RulePiece piece) {
    void build() {
        Draft draft = form.draft();
        form.add(form.segments(
                "Result",
                piece.lens().field("winner", VictoryRule::winner),
                List.of(Winner.values()),
                winner -> Words.capitalised(Parts.styleOf(winner))));
        int conditions = piece.conditions().in(form.scenario()).size();
        IntStream.range(0, conditions).forEach(this::condition);
        form.add(Parts.named(
                "add-condition", Parts.button("Add a condition", () -> new Additions(draft).condition(piece))));
        form.add(form.passage("As the players read it", piece.lens().field("text", VictoryRule::text), 3));
        form.add(mover("Test earlier", piece.index() - 1), mover("Test later", piece.index() + 1));
    }

    private void condition(int index) {
        Lens<Condition> condition = Lens.item(piece.conditions(), index);
        VBox card = Parts.column(
                "form-card",
                form.menu(
                        index == 0 ? "If" : "And",
                        Subjects.who(condition),
                        () -> Subjects.all(form.scenario()),
                        who -> Subjects.name(who, form.scenario())),
                form.menu(
                        "Condition",
                        Subjects.fact(condition),
                        () -> Subjects.facts(condition.in(form.scenario()).who(), form.scenario()),
                        Wording::label));
        if (Subjects.isCounted(condition.in(form.scenario()))) {
            Region count = form.optionalNumber("At least", condition.optional("atLeast", Condition::atLeast), 1, "all");
            TextField digits = (TextField) count.lookup(".text-field");
            form.follow(() -> digits.setPromptText(
                    condition.in(form.scenario()).fact() == Condition.Fact.VICTORIES ? "one" : "all"));
            card.getChildren().add(count);
        }
        Button remove = Parts.button(
                "Take out", () -> form.draft().change(Lens.remove(form.scenario(), piece.conditions(), index)), "link");
        card.getChildren()
                .add(Parts.row(
                        "card-foot",
                        form.tick("The opposite", condition.field("not", Condition::not)),
                        Parts.spring(),
                        remove));
        form.add(card);
    }

    private Button mover(String text, int place) {
        Button button = Parts.button(text, () -> piece.moveTo(form.draft(), place));
        button.setDisable(place < 0 || place >= form.scenario().victory().size());
        return button;
    }
}
