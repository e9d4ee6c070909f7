package tailskid.feature.editor.ui;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.rules.RuleLevel;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.scenario.Scenario;
import tailskid.feature.editor.Slot;
import tailskid.ui.kit.Parts;

/** The pages about a scenario as a whole. */
final class Pages {
    static final Slot<Integer> TURN_LIMIT = Slot.WHOLE.field("turnLimit", Scenario::turnLimit);

    private Pages() {}

    static void rules(Form form) {
        form.add(form.segments(
                "Moves first", Slot.WHOLE.field("first", Scenario::first), List.of(Side.values()), Side::plural));
        form.add(form.number("Turn limit", TURN_LIMIT, 1, 1));
        form.add(form.segments(
                "Rule level",
                Slot.WHOLE.field("level", Scenario::level),
                List.of(RuleLevel.values()),
                RuleLevel::label));
        form.add(form.words(() -> form.scenario().level().summary(), "note"));
        Slot<List<RuleOption>> options = Slot.WHOLE.field("options", Scenario::options);
        for (RuleOption option : RuleOption.values()) {
            form.add(Parts.column(
                    "option",
                    form.tick(option.label(), Slot.member(options, option)),
                    Parts.paragraph(option.summary(), "note")));
        }
        form.add(Parts.paragraph("Players may change the level and the options at the briefing.", "note"));
    }

    static void story(Form form) {
        form.add(
                form.optionalText("Date", Slot.WHOLE.optional("date", Scenario::date)),
                form.optionalNumber("Minutes to play", Slot.WHOLE.optional("minutes", Scenario::minutes), 1, "unsaid"));
        form.add(form.text("Summary, for its card", Slot.WHOLE.field("summary", Scenario::summary)));
        form.add(form.passage("Story, for its briefing", Slot.WHOLE.field("story", Scenario::story), 15));
        form.add(form.optionalText("Credit", Slot.WHOLE.optional("credit", Scenario::credit)));
    }
}
