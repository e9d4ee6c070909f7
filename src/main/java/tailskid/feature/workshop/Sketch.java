package tailskid.feature.workshop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Gun;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.aircraft.Role;
import tailskid.engine.aircraft.Silhouette;

/**
 * What is on the drawing board.
 *
 * @param design on a blank pad, it still gives the name, side, year, looks, crew and load
 * @param typed the values typed on a blank pad, or null while the pad follows from the design
 */
public record Sketch(Design design, @Nullable AircraftType typed) {
    static final Sketch BLANK = new Sketch(Design.BLANK, null);

    private static final int MOST_ROUNDS = 99;

    /** A pad that has no design behind it. */
    static Sketch of(AircraftType pad) {
        Wings usual = Design.BLANK.wings();
        int wings = switch (pad.outline()) {
            case MONOPLANE -> 1;
            case TRIPLANE -> 3;
            default -> 2;
        };
        Design looks = Design.BLANK
                .named(pad.id(), pad.name())
                .with(pad.side())
                .withYear(requireNonNullElse(pad.year(), Design.BLANK.year()))
                .with(new Wings(wings, usual.spanM(), usual.areaM2()))
                .with(pad.outline() == Silhouette.PUSHER ? Layout.PUSHER : Layout.TRACTOR)
                .withCrew(requireNonNullElse(pad.crew(), pad.isTwoSeater() ? 2 : 1))
                .withGuns(pad.guns())
                .withStores(
                        pad.roles().contains(Role.RECONNAISSANCE), pad.roles().contains(Role.BOMBER));
        return new Sketch(looks, pad);
    }

    public boolean isHandSet() {
        return typed != null;
    }

    public Sketch with(Design other) {
        return new Sketch(other, typed);
    }

    /** A file cannot hold an empty name. */
    public Sketch named(String name) {
        String line = name.replaceAll("\\p{Cc}", " ").strip();
        return with(design.named(design.id(), line.isEmpty() ? "Unnamed" : line));
    }

    /** A pilot on his own keeps only the fixed guns. */
    public Sketch withCrew(int crew) {
        return with(design.withCrew(crew)
                .withGuns(design.guns().stream()
                        .filter(gun -> crew > 1 || gun.isFixed())
                        .toList()));
    }

    public Optional<Gun> gun(Mount mount) {
        return design.guns().stream().filter(gun -> gun.mount() == mount).findFirst();
    }

    /** Fits, changes or removes the first gun on a mounting. One that is not fixed brings an observer. */
    public Sketch withGun(Mount mount, Optional<GunType> type) {
        return gun(mount).map(Gun::type).equals(type)
                ? this
                : refitted(mount, type.map(it -> Design.usualGun(mount, it)));
    }

    public Ruling<Sketch> withRounds(Mount mount, int rounds) {
        return rounds < 1 || rounds > MOST_ROUNDS
                ? Ruling.refuse("A pad holds from 1 to " + MOST_ROUNDS + " rounds for each gun.")
                : Ruling.allow(refitted(mount, gun(mount).map(gun -> new Gun(mount, gun.type(), rounds))));
    }

    public Ruling<Sketch> withEntry(PadEntry entry, int value) {
        return entry.set(requireNonNull(typed), value).map(pad -> new Sketch(design, pad));
    }

    /** The hand-set pad, if this is one. */
    Optional<AircraftType> handSetPad() {
        return Optional.ofNullable(typed)
                .map(pad -> new AircraftType(
                        design.id(),
                        design.name(),
                        design.side(),
                        pad.minSpeed(),
                        pad.maxSpeed(),
                        pad.diveSpeed(),
                        pad.maxClimb(),
                        pad.maxDive(),
                        pad.ceiling(),
                        pad.damageCapacity(),
                        pad.maneuver(),
                        design.guns(),
                        design.crew(),
                        design.year(),
                        roles(pad),
                        design.silhouette(),
                        pad.history(),
                        true));
    }

    private List<Role> roles(AircraftType pad) {
        return Arrays.stream(Role.values())
                .filter(role -> switch (role) {
                    case RECONNAISSANCE -> design.camera();
                    case BOMBER -> design.bombs();
                    case SCOUT, GROUND_ATTACK -> pad.roles().contains(role);
                })
                .toList();
    }

    private Sketch refitted(Mount mount, Optional<Gun> fitted) {
        List<Gun> guns = new ArrayList<>(design.guns());
        int place = gun(mount).map(guns::indexOf).orElse(mount == Mount.FIXED ? 0 : guns.size());
        gun(mount).ifPresent(guns::remove);
        fitted.ifPresent(gun -> guns.add(place, gun));
        return with(design.withGuns(guns)
                .withCrew(Math.max(design.crew(), guns.stream().allMatch(Gun::isFixed) ? 1 : 2)));
    }
}
