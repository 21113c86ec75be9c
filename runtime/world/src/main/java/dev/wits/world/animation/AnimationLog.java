package dev.wits.world.animation;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedSpots;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;

/** The last 32 animations that anyone played. */
public final class AnimationLog {
    private static final int SIZE = 32;

    /** Less than the clock's microsecond. */
    private static final double ROUNDING = 1e-7;

    private final Deque<Entry> entries = new ArrayDeque<>();

    /** One playing, at a time in seconds. */
    public record Entry(String animation, Spot place, double time) {}

    public Collection<Entry> entries() {
        return Collections.unmodifiableCollection(entries);
    }

    /**
     * Logs an animation and returns true, unless it was played too lately or too near.
     *
     * @param anywhere the seconds for which nobody plays it again
     * @param nearby the seconds for which nobody within the radius does
     */
    public boolean admit(Entry wish, double anywhere, double radius, double nearby) {
        for (Entry entry : entries) {
            double age = wish.time() - entry.time() + ROUNDING;
            boolean near = entry.place().distanceTo(wish.place()) < radius;
            if (entry.animation().equals(wish.animation()) && (age < anywhere || (near && age < nearby))) {
                return false;
            }
        }
        if (entries.size() == SIZE) {
            entries.removeFirst();
        }
        entries.add(wish);
        return true;
    }

    public void save(StateWriter out) {
        for (Entry entry : entries) {
            SavedSpots.put(
                    out.add("entries").put("animation", entry.animation()).put("time", entry.time()),
                    "place",
                    entry.place());
        }
    }

    public void restore(StateReader in) {
        for (StateReader saved : in.list("entries")) {
            entries.add(new Entry(saved.text("animation"), SavedSpots.one(saved, "place"), saved.number("time")));
        }
    }
}
