package tailskid.engine.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.engine.rules.GroundFire;
import tailskid.engine.rules.Shot;
import tailskid.engine.scenario.GunAllowance;

/** One side's ground guns: placing them, and having them follow their standing orders. */
final class Battery {

    private final OrderTransaction transaction;
    private final Side side;
    private final GroundFire groundFire;

    Battery(OrderTransaction transaction, Side side) {
        this.transaction = transaction;
        this.side = side;
        this.groundFire = GroundFire.in(transaction.sky());
    }

    Ruling<List<Hex>> place(List<Emplacement> emplacements) {
        Optional<String> objection = emplacements.stream()
                .flatMap(emplacement -> objection(emplacement, emplacements).stream())
                .findFirst()
                .or(() -> miscount(emplacements));
        if (objection.isPresent()) {
            return Ruling.refuse(objection.get());
        }
        // In map order, so that the order in which guns fire tells nothing of the order in which they were placed.
        List<Emplacement> sorted = emplacements.stream()
                .sorted(Comparator.comparing(Emplacement::hex))
                .toList();
        List<Hex> hexes = sorted.stream().map(Emplacement::hex).toList();
        transaction.record(new SecretEvent.GunsHidden(side, sorted));
        transaction.record(new FlowEvent.PositionsDug(side, hexes));
        return Ruling.allow(hexes);
    }

    void openFire() {
        List<Aircraft> enemies = transaction.sky().flying(side.enemy());
        List<GroundPosition> positions = transaction.battle().positions(side);
        List<Hex> silent = new ArrayList<>();
        for (Emplacement emplacement : transaction.view(side).secrets().guns()) {
            GroundPosition position = positions.stream()
                    .filter(it -> it.hex().equals(emplacement.hex()))
                    .findFirst()
                    .orElseThrow();
            if (position.firedInTurn() == transaction.battle().turn()) {
                continue;
            }
            Optional<Shot> shot = groundFire.shot(emplacement, enemies);
            if (shot.isPresent()) {
                declare(position, shot.get());
            } else if (mightFire(position, enemies)) {
                silent.add(position.hex());
            }
        }
        if (!silent.isEmpty()) {
            transaction.record(new CombatEvent.PositionsSilent(List.copyOf(silent)));
        }
    }

    private void declare(GroundPosition position, Shot shot) {
        if (position.revealed() == null) {
            transaction.record(new CombatEvent.GunRevealed(position.hex(), shot.weapon()));
        }
        transaction.record(new CombatEvent.FireDeclared(shot.shooter(), List.of(shot)));
    }

    private boolean mightFire(GroundPosition position, List<Aircraft> enemies) {
        return position.possibleGuns().stream()
                .anyMatch(gun -> enemies.stream()
                        .anyMatch(enemy ->
                                groundFire.aim(position.hex(), gun, enemy).isPresent()));
    }

    private Optional<String> objection(Emplacement emplacement, List<Emplacement> all) {
        Hex hex = emplacement.hex();
        if (all.stream().filter(other -> other.hex().equals(hex)).count() > 1) {
            return Optional.of(hex + " can hold only one position");
        }
        boolean named = transaction.sky().of(side.enemy()).stream()
                .anyMatch(enemy -> enemy.id().equals(emplacement.quarry()));
        if (emplacement.order() == Emplacement.StandingOrder.NAMED && !named) {
            return Optional.of("the gun in " + hex + " must wait for one of the enemy's aircraft");
        }
        return groundFire.site(transaction.sky(), side, hex).refusal();
    }

    private Optional<String> miscount(List<Emplacement> emplacements) {
        GunAllowance allowance = transaction.battle().scenario().force(side).guns();
        boolean exact = Arrays.stream(Emplacement.Kind.values())
                .allMatch(kind ->
                        emplacements.stream().filter(it -> it.kind() == kind).count() == allowance.of(kind));
        return exact
                ? Optional.empty()
                : Optional.of("place every position: AA guns " + allowance.aa() + ", machine guns " + allowance.mg()
                        + ", dummies " + allowance.dummy());
    }
}
