package tailskid.store.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Order;
import tailskid.engine.game.Setup;
import tailskid.session.Lineup;
import tailskid.session.Table;
import tailskid.store.json.FileException;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;

class AutosaverTest {

    private static final Setup VOSS = Library.stock().setup("voss-vs-mccudden");

    private final Table table =
            Table.start(VOSS, Lineup.of(VOSS.scenario()).watching().seats(), 1);
    private final List<FileException> failures = new ArrayList<>();

    @TempDir
    Path home;

    private Autosaves watch() {
        Autosaves autosaves = new Autosaves(new UserFolder(home));
        var autosaver = new Autosaver<>(autosaves, autosaves.newId(), failures::add);
        table.watch(changed -> autosaver.keep(changed.saved(), changed.battle().isOver()));
        return autosaves;
    }

    private void twoOrders() {
        table.give(table.automaticOrder().orElseThrow().get());
        table.give(table.automaticOrder().orElseThrow().get());
    }

    @Test
    void oneAutosaveFollowsTheGameAndGoesWhenItEnds() {
        Autosaves autosaves = watch();
        twoOrders();
        assertThat(autosaves.newest(9).games()).extracting(Autosave::game).containsExactly(table.saved());
        table.give(new Order.Concede(Side.GERMAN));
        assertThat(autosaves.newest(9).games()).isEmpty();
    }

    @Test
    void aFailedWriteIsToldOnceAndTheGameGoesOn() throws IOException {
        Files.writeString(new UserFolder(home).autosaves(), "a file where the folder should be");
        watch();
        twoOrders();
        assertThat(failures).hasSize(1);
        assertThat(table.saved().record().entries()).hasSize(2);
    }
}
