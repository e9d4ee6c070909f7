package tailskid.feature.school;

import java.util.List;
import java.util.Optional;
import tailskid.engine.game.Setup;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Scenario;
import tailskid.store.json.Field;
import tailskid.store.library.FileKind;
import tailskid.store.library.Library;
import tailskid.store.library.ScenarioFile;

/** The flight school's lessons, which ship with the game and are no part of the library. */
public final class LessonFile {
    public static final FileKind<Lesson> KIND = FileKind.of("lesson", LessonFile::read);

    private LessonFile() {}

    /** In the order of their file names. */
    public static List<Lesson> shipped() {
        return KIND.readShipped("assets/lessons");
    }

    static Optional<Lesson> read(Field file, Library library) {
        Optional<Setup> setup = ScenarioFile.read(file.get("scenario"), library);
        setup.ifPresent(it -> check(file, it.scenario()));
        List<Exercise> exercises = file.get("exercises").items().stream()
                .flatMap(it -> it.as(Exercise.class).stream())
                .toList();
        Optional<Drill> drill = file.get("drill").as(Drill.class);
        return setup.filter(it -> file.isSound())
                .map(it -> new Lesson(
                        it,
                        file.get("seed").integer().orElseThrow(),
                        drill.orElseThrow(),
                        exercises,
                        file.get("moral").text().orElseThrow()));
    }

    private static void check(Field file, Scenario scenario) {
        if (scenario.allied().aircraft().size() != 1) {
            file.get("scenario").get("allied").get("aircraft").reject("is not the pupil's alone", "Give exactly one.");
        }
        List<String> enemies =
                scenario.german().aircraft().stream().map(Flyer::id).toList();
        file.get("drill")
                .get("passes")
                .items()
                .forEach(pass -> pass.get("aircraft").oneOf(enemies, "one of the German aircraft"));
        Field guns = file.get("drill").get("guns");
        if (guns.items().size() != scenario.german().guns().total()) {
            guns.reject(
                    "are not those of the scenario",
                    "Place " + scenario.german().guns().total() + ".");
        }
    }
}
