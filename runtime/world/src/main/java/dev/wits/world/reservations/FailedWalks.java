package dev.wits.world.reservations;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedSpots;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The slots that each user has failed to reach. It passes them over for a while, or it would choose them again at once. */
public final class FailedWalks {
    private final Map<Entity, List<Failure>> byUser = new HashMap<>();

    /** The users that are searching on, for whom nothing lapses. Otherwise two slow failures could take turns for ever. */
    private final Map<Entity, Integer> searching = new HashMap<>();

    private record Failure(Entity thing, Spot seat, double until) {}

    public void add(Entity user, OfferedSlot slot, double until) {
        add(user, new Failure(slot.thing(), slot.seat, until));
    }

    private void add(Entity user, Failure failure) {
        byUser.computeIfAbsent(user, unused -> new ArrayList<>()).add(failure);
    }

    boolean has(Entity user, OfferedSlot slot) {
        List<Failure> failures = byUser.getOrDefault(user, List.of());
        for (int i = 0; i < failures.size(); i++) {
            if (failures.get(i).thing().equals(slot.thing())
                    && failures.get(i).seat().equals(slot.seat)) {
                return true;
            }
        }
        return false;
    }

    /** Keeps a user's failures from lapsing, until {@link #endSearch}. */
    public void beginSearch(Entity user) {
        searching.merge(user, 1, Integer::sum);
    }

    public void endSearch(Entity user) {
        searching.computeIfPresent(user, (unused, count) -> count > 1 ? count - 1 : null);
    }

    public void beginTick(double time) {
        if (!byUser.isEmpty()) {
            byUser.entrySet().removeIf(user -> lapse(user.getKey(), user.getValue(), time));
        }
    }

    /** Returns whether none is left. */
    private boolean lapse(Entity user, List<Failure> failures, double time) {
        boolean isKept = searching.containsKey(user);
        failures.removeIf(failure -> !failure.thing().exists() || (!isKept && failure.until() <= time));
        return failures.isEmpty() || !user.exists();
    }

    /** Saves the time too, since one agent may be restored under another clock. */
    public void save(Entity user, StateWriter out, double time) {
        for (Failure failure : byUser.getOrDefault(user, List.of())) {
            StateWriter saved = out.add("failedWalks").put("thing", failure.thing());
            SavedSpots.put(saved.put("until", failure.until()).put("time", time), "seat", failure.seat());
        }
    }

    public void restore(Entity user, StateReader in, double time) {
        byUser.remove(user);
        for (StateReader saved : in.list("failedWalks")) {
            double until = saved.number("until") + (time - saved.number("time"));
            add(user, new Failure(saved.entity("thing"), SavedSpots.one(saved, "seat"), until));
        }
    }
}
