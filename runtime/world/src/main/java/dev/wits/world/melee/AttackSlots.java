package dev.wits.world.melee;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.ground.Floor;
import dev.wits.world.ground.Ground;
import dev.wits.world.move.PathService;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who has which place round each target. */
public final class AttackSlots {
    /** One who has arrived keeps its place until it is this far from it, in metres. */
    private static final double LEASH = 0.5;

    /** In degrees. */
    private static final double FINEST_STEP = 2;

    private final Ground ground;
    private final PathService paths;
    private final Map<TrackedBody, AttackSlot> claims = new LinkedHashMap<>();
    private final Set<TrackedBody> arrived = new HashSet<>();

    public AttackSlots(Ground ground, PathService paths) {
        this.ground = ground;
        this.paths = paths;
    }

    public Collection<AttackSlot> claims() {
        return Collections.unmodifiableCollection(claims.values());
    }

    /** Frees the places of those who are gone or have walked off, and round targets that are gone. */
    public void beginTick() {
        claims.values()
                .removeIf(claim -> claim.attacker().isGone()
                        || claim.target().isGone()
                        || (arrived.contains(claim.attacker())
                                && Arrival.gap(claim.attacker(), claim.place()) > LEASH));
        arrived.retainAll(claims.keySet());
    }

    public void arrive(TrackedBody attacker) {
        arrived.add(attacker);
    }

    public void release(TrackedBody attacker) {
        claims.remove(attacker);
    }

    /**
     * Keeps an attacker's place if that is still good, and else finds it the nearest free one.
     *
     * @param gap between its base and the target's
     * @param spacing between its base and any other attacker's
     * @return null if the ring is full
     */
    public @Nullable AttackSlot claim(TrackedBody attacker, TrackedBody target, double gap, double spacing) {
        double radius = attacker.radius();
        AttackSlot wish = new AttackSlot(
                attacker,
                target,
                target.spot().headingTo(attacker.spot()),
                target.radius() + gap + radius,
                radius + spacing / 2);
        AttackSlot held = claims.remove(attacker);
        arrived.remove(attacker);
        AttackSlot found = held != null && held.equals(wish.at(held.bearing())) && isFree(held)
                ? held
                : candidates(wish)
                        .sorted(Comparator.comparingDouble(claim -> Math.abs(claim.turnFrom(wish.bearing()))))
                        .filter(this::isFree)
                        .findFirst()
                        .orElse(null);
        if (found != null) {
            claims.put(attacker, found);
        }
        return found;
    }

    /** Places are counted off from those that are taken, so that no gap is left too small for anyone. */
    private Stream<AttackSlot> candidates(AttackSlot wish) {
        List<AttackSlot> fellows = claims.values().stream()
                .filter(other -> other.target().equals(wish.target()) && wish.angleBeside(other) > 0)
                .toList();
        if (fellows.isEmpty()) {
            return Stream.concat(countedOff(wish, wish.bearing(), 1), countedOff(wish, wish.bearing(), -1));
        }
        return fellows.stream()
                .flatMap(other -> Stream.concat(
                        countedOff(wish, other.bearing() + wish.angleBeside(other), 1),
                        countedOff(wish, other.bearing() - wish.angleBeside(other), -1)));
    }

    private static Stream<AttackSlot> countedOff(AttackSlot wish, double first, int direction) {
        double width = wish.angleBeside(wish);
        double step = width > FINEST_STEP ? width : FINEST_STEP;
        return IntStream.rangeClosed(0, (int) (180 / step)).mapToObj(i -> wish.at(first + direction * i * step));
    }

    private boolean isFree(AttackSlot claim) {
        Spot place = claim.place();
        Floor floor = paths.floorOf(claim.attacker());
        Spot foot = floor.onFoot(claim.target().spot(), place);
        return floor.fits(foot, claim.attacker().radius())
                && ground.isOpenBetween(claim.target().spot(), foot)
                && claims.values().stream().noneMatch(claim::overlaps)
                && paths.mayReach(claim.attacker(), foot);
    }

    /** Adds an attacker's place, if it has one, to a save's list of them. */
    public void save(TrackedBody attacker, StateWriter out) {
        AttackSlot claim = claims.get(attacker);
        if (claim != null && attacker.stays() && claim.target().stays()) {
            StateWriter saved = out.add("claims")
                    .put("bearing", claim.bearing())
                    .put("distance", claim.distance())
                    .put("room", claim.room())
                    .put("arrived", arrived.contains(attacker));
            attacker.saveAs("attacker", saved);
            claim.target().saveAs("target", saved);
        }
    }

    public void restore(StateReader in, BodyIndex bodies) {
        for (StateReader saved : in.list("claims")) {
            TrackedBody attacker = bodies.restored(saved, "attacker");
            TrackedBody target = bodies.restored(saved, "target");
            if (attacker != null && target != null) {
                claims.put(
                        attacker,
                        new AttackSlot(
                                attacker,
                                target,
                                saved.number("bearing"),
                                saved.number("distance"),
                                saved.number("room")));
                if (saved.bool("arrived")) {
                    arrive(attacker);
                }
            }
        }
    }

    /** Frees an attacker's place if someone else has it too. */
    public void releaseIfTaken(TrackedBody attacker) {
        AttackSlot claim = claims.get(attacker);
        if (claim != null
                && claims.values().stream().anyMatch(other -> !other.equals(claim) && other.overlaps(claim))) {
            release(attacker);
        }
    }
}
