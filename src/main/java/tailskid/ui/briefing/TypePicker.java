package tailskid.ui.briefing;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Setup;
import tailskid.engine.game.TypeSubstitution;
import tailskid.engine.rules.Rules;
import tailskid.engine.scenario.Flyer;
import tailskid.store.library.Fleet;
import tailskid.store.library.Library;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Pickers;
import tailskid.ui.kit.Theme;
import tailskid.ui.shell.Shell;

/** Puts any type in the library in the place of one of a scenario's aircraft. */
final class TypePicker {
    private final Shell shell;
    private final Fleet fleet;
    private final ObservableValue<Rules> rules;
    private final ObjectProperty<Setup> setup;
    private final Map<String, MenuButton> menus = new HashMap<>();
    private TypeSubstitution substitution;

    TypePicker(Shell shell, Library library, Setup original, ObservableValue<Rules> rules) {
        this.shell = shell;
        this.rules = rules;
        fleet = new Fleet(library.aircraft());
        setup = new SimpleObjectProperty<>(original);
        substitution = TypeSubstitution.of(original);
    }

    ObservableValue<Setup> setup() {
        return setup;
    }

    /** The game under the rules now chosen. If a replacement does not suit them, a dialog says why. */
    Optional<Setup> ready() {
        return allowed(substitution);
    }

    Node menu(Flyer flyer) {
        Side side = setup.get().scenario().allied().aircraft().contains(flyer) ? Side.ALLIED : Side.GERMAN;
        MenuButton menu =
                Pickers.aircraft(setup.get().type(flyer.type()), side, () -> fleet, type -> replace(flyer, type));
        menu.setId("type-" + flyer.id());
        menu.getStylesheets().add(Theme.sheet("choices"));
        menus.put(flyer.id(), menu);
        return Parts.explained(menu, "Fly another type in its place");
    }

    private void replace(Flyer flyer, AircraftType type) {
        requireNonNull(menus.get(flyer.id()))
                .setText(setup.get().type(flyer.type()).markedName());
        TypeSubstitution wanted = substitution.with(flyer.id(), type);
        allowed(wanted).ifPresent(refitted -> {
            substitution = wanted;
            setup.set(refitted);
            requireNonNull(menus.get(flyer.id())).requestFocus();
        });
    }

    private Optional<Setup> allowed(TypeSubstitution wanted) {
        Ruling<Setup> ruling = wanted.under(rules.getValue()).setup();
        ruling.refusal()
                .ifPresent(reason ->
                        shell.showDialog(Dialogs.message("That type will not do", reason, shell::closeDialog)));
        return ruling.allowed();
    }
}
