package tailskid.engine.game;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Side;
import tailskid.engine.rules.Emplacement;

/** An event that only one side sees. */
public sealed interface SecretEvent extends Event {

    Side side();

    Secrets applyTo(Secrets secrets);

    record GunsHidden(Side side, List<Emplacement> emplacements) implements SecretEvent {
        @Override
        public Secrets applyTo(Secrets secrets) {
            return secrets.withGuns(emplacements);
        }
    }

    record Plotted(Side side, Plot plot) implements SecretEvent {
        @Override
        public Secrets applyTo(Secrets secrets) {
            return secrets.withPlots(Lists.plus(secrets.plots(), plot));
        }
    }

    record TargetChosen(Side side, String mission, int target) implements SecretEvent {
        @Override
        public Secrets applyTo(Secrets secrets) {
            return secrets.withTarget(mission, target);
        }
    }
}
