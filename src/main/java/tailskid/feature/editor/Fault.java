package tailskid.feature.editor;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Scenario;
import tailskid.store.json.Problem;

/**
 * A problem as the editor shows it, by the name of the piece at fault and not by a field of a file.
 *
 * @param field where the file reader found it
 */
public record Fault(Optional<Piece> piece, String field, String where, String what) {
    public static List<Fault> of(Draft draft) {
        return draft.problems().stream()
                .map(problem -> of(problem, draft.scenario()))
                .toList();
    }

    /** What is allowed but is probably an oversight: missions and balloons that decide nothing. */
    public static List<String> oversights(Scenario scenario) {
        List<Condition> asked = scenario.victory().stream()
                .flatMap(rule -> rule.when().stream())
                .toList();
        Stream<String> missions = Subjects.missions(scenario).stream()
                .filter(mission -> asked.stream().noneMatch(it -> it.who().equals(mission.id())))
                .map(mission -> Subjects.name(mission.id(), scenario) + " counts for nothing.");
        Stream<String> balloons = Arrays.stream(Side.values())
                .filter(side -> !scenario.force(side).balloons().isEmpty())
                .filter(side -> asked.stream()
                        .noneMatch(it -> it.fact() == Condition.Fact.BALLOONS_DESTROYED
                                && it.who().equals(side.id())))
                .map(side -> "The " + side.adjective() + " balloons count for nothing.");
        return Stream.concat(missions, balloons).toList();
    }

    @Override
    public String toString() {
        return where + ": " + what;
    }

    private static Fault of(Problem problem, Scenario scenario) {
        String field = problem.field();
        Optional<Piece> piece = Piece.all(scenario).stream()
                .filter(it -> it.slot().covers(field))
                .findFirst();
        String where = piece.map(it -> it.title(scenario))
                .orElseGet(() -> Words.capitalised(
                        field.replaceAll("([A-Z])", " $1").replace('.', ' ').toLowerCase(Locale.ROOT)));
        return new Fault(piece, field, where, what(problem, piece, scenario));
    }

    /** Where the reader's advice is about ids or the look of a file, the editor has its own. */
    private static String what(Problem problem, Optional<Piece> piece, Scenario scenario) {
        String field = problem.field();
        if (piece.orElse(null) instanceof MissionPiece mission) {
            if (field.equals(mission.aircraft().path())) {
                return "Nobody flies this mission. Tick an aircraft, or add one that can.";
            }
            if (field.equals(mission.targets().path())
                    && mission.targets().in(scenario).isEmpty()) {
                return "This mission has no target. Add one.";
            }
        }
        if (piece.orElse(null) instanceof RulePiece rule && asksAboutTheRemoved(rule, field, scenario)) {
            return "A condition asks about something that was removed. Change it, or take it out.";
        }
        return Words.capitalised(problem.cause()) + ". " + problem.remedy();
    }

    private static boolean asksAboutTheRemoved(RulePiece rule, String field, Scenario scenario) {
        return IntStream.range(0, rule.conditions().in(scenario).size())
                .mapToObj(index -> Subjects.who(Lens.item(rule.conditions(), index)))
                .anyMatch(who -> who.covers(field) && !Subjects.all(scenario).contains(who.in(scenario)));
    }
}
