package tailskid.feature.school.ui;

import java.util.List;
import tailskid.feature.school.LessonFile;
import tailskid.feature.school.LogbookFile;
import tailskid.store.library.FileKind;
import tailskid.ui.shell.Feature;
import tailskid.ui.shell.MenuTile;
import tailskid.ui.shell.Shell;

/** The flight school. */
public final class SchoolFeature implements Feature {
    private static final String DETAIL = "Learn to fly in eight short lessons";
    private static final MenuTile.Icon ICON = new MenuTile.Icon(
            "M4 2H6.5V39H4ZM8 5L17 6.3V18.7L8 20ZM25 7.5L32 8.5V16.5L25 17.5Z",
            "M17 6.3L25 7.5V17.5L17 18.7ZM32 8.5L39 9.5V15.5L32 16.5Z");

    @Override
    public List<FileKind<?>> fileKinds() {
        return List.of(LessonFile.KIND, LogbookFile.KIND);
    }

    @Override
    public void install(Shell shell, Hooks hooks) {
        FlightSchool school = new FlightSchool(shell);
        hooks.addTile(new MenuTile(
                "school",
                "Flight school",
                DETAIL,
                ICON,
                school::showLessons,
                () -> new MenuTile.News(DETAIL, school.progress())));
        hooks.onStart(school::welcome);
    }
}
