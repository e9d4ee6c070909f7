package tailskid.app;

import java.util.function.Consumer;
import java.util.function.LongSupplier;
import tailskid.common.Background;
import tailskid.store.library.UserFolder;
import tailskid.ui.kit.FilePicker;
import tailskid.ui.kit.sound.Sound;

/**
 * What a window takes from the world outside it, which tests replace.
 *
 * @param seeds gives each game its dice
 */
public record Desktop(
        UserFolder user, LongSupplier seeds, Background background, FilePicker picker, Consumer<Sound> speaker) {}
