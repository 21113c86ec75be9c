package dev.wits.world.spatial;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every tracked body, and who is near where. */
public final class BodyIndex {
    private static final int FIRST_ROOM = 32;
    private static final int MOST_ROOM = 1 << 24;
    private static final int FETCHED_TOGETHER = 32;
    private static final int FITS_IN_CACHE = 2000;

    private final List<TrackedBody> pawns = new ArrayList<>();
    private List<Entity> entities = new ArrayList<>();
    private final Map<Entity, TrackedBody> byEntity = new HashMap<>();

    /** Those whose bodies have yet to be read. A game may add a body first, and set it up afterwards. */
    private final List<Entity> expected = new ArrayList<>();

    private SpatialHash spatialHash = new SpatialHash(FIRST_ROOM);

    private int added;

    /** How many had gone and were still in the list when it was saved. Until the next tick they count as they did. */
    private int leftOut;

    private double widest;

    private Frame frame = Frame.PLAIN;

    /** Whether the frame has been said or relied on, and so must not change. */
    private boolean frameIsFixed;

    /** Returns the game's axes and unit. */
    public Frame frame() {
        return frame;
    }

    /** Returns the frame for one of the game's own calls, which may come before any simulation has said what it is. */
    public Frame frameInUse() {
        frameIsFixed = true;
        return frame;
    }

    /** Takes the frame of a level or of a simulation, and refuses one that differs from an earlier. */
    public void fixFrame(Frame said) {
        if (!frameIsFixed) {
            frame = said;
            frameIsFixed = true;
        } else if (!frame.equals(said)) {
            throw new IllegalStateException("The project has " + said + ", but the kit has " + frame
                    + ". Bake its level with the project's Up and UnitsPerMetre or, on a grid, make it with"
                    + " new Kit(level, library)");
        }
    }

    /** Adds an entity before the next question is answered. */
    public void expect(Entity entity) {
        expected.add(entity);
    }

    private void addExpected() {
        if (!expected.isEmpty()) {
            expected.forEach(this::add);
            expected.clear();
        }
    }

    /** Adds an entity, unless it is here or has left its simulation. */
    public void add(Entity entity) {
        TrackedBody known = byEntity.get(entity);
        if (!entity.exists() || (known != null && !known.isGone())) {
            return;
        }
        TrackedBody tracked = new TrackedBody(entity.body(), this, added++);
        enlist(tracked, entity);
        widenTo(tracked.radius());
        if (pawns.size() + leftOut > spatialHash.room()) {
            fileAll(2 * spatialHash.room());
        } else {
            file(pawns.size() - 1);
        }
    }

    private void enlist(TrackedBody tracked, Entity entity) {
        tracked.slot = pawns.size();
        pawns.add(tracked);
        entities.add(entity);
        byEntity.put(entity, tracked);
    }

    /** Nobody finds it from now on, though its own agent may finish the tick. */
    public void remove(TrackedBody tracked) {
        if (!tracked.isGone()) {
            if (!tracked.isMarker()) {
                spatialHash.remove(tracked.slot);
            }
            tracked.leave();
        }
    }

    /** Returns an entity's tracked body where its body now is, or null if it was never added. */
    public @Nullable TrackedBody find(@Nullable Entity entity) {
        addExpected();
        TrackedBody tracked = byEntity.get(entity);
        if (tracked != null) {
            tracked.refresh();
        }
        return tracked;
    }

    /** Tells whether an entity is here, and has neither gone nor been hidden. It does not catch up with its body. */
    public boolean sees(Entity entity) {
        return restored(entity) != null;
    }

    /** Tells whether an entity is here or is expected. It reads no body. */
    public boolean knows(Entity entity) {
        return entity.exists() && (byEntity.containsKey(entity) || expected.lastIndexOf(entity) >= 0);
    }

    /** Returns them in the order that they were added, with any that went in this tick. */
    public List<TrackedBody> all() {
        addExpected();
        return Collections.unmodifiableList(pawns);
    }

    /**
     * Returns the tracked bodies that it is time to fetch from memory, as one is about to be worked on. In a large crowd that is
     * the next few, once in every few; reading a little of each makes the processor wait once for all of them.
     */
    public List<TrackedBody> toFetchAt(TrackedBody tracked) {
        return tracked.slot % FETCHED_TOGETHER == 0 && pawns.size() > FITS_IN_CACHE && !tracked.isGone()
                ? pawns.subList(tracked.slot, Math.min(pawns.size(), tracked.slot + FETCHED_TOGETHER))
                : List.of();
    }

    /** Returns the largest radius that any has had. */
    public double widest() {
        addExpected();
        return widest;
    }

    /** Catches up with what the game has done since the last tick began, so many seconds ago, and lets go of those who are gone. */
    public void beginTick(double seconds, Consumer<TrackedBody> farewell) {
        addExpected();
        for (TrackedBody tracked : pawns) {
            if (!tracked.entity().exists()) {
                remove(tracked);
            }
            if (tracked.isGone()) {
                byEntity.remove(tracked.entity(), tracked);
                farewell.accept(tracked);
            } else {
                tracked.beginTick(seconds);
            }
        }
        if (pawns.removeIf(TrackedBody::isGone) || leftOut > 0) {
            leftOut = 0;
            entities = pawns.stream().map(TrackedBody::entity).collect(Collectors.toCollection(ArrayList::new));
            fileAll(spatialHash.room());
        }
    }

    /** Returns those whose feet are within a radius, in the order that they were added. */
    public List<TrackedBody> inOrderAround(Spot centre, double radius) {
        return inOrder(around(centre.x(), centre.y(), centre.z(), radius, new ArrayList<>()));
    }

    /** Does as {@link #inOrderAround} with the distance on the ground, and so finds those at any height. */
    public List<TrackedBody> inOrderOver(Spot centre, double radius) {
        return inOrder(around(centre.x(), centre.y(), radius, new ArrayList<>()));
    }

    private static List<TrackedBody> inOrder(List<TrackedBody> found) {
        found.sort(Comparator.comparingInt(TrackedBody::serial));
        return found;
    }

    /** Fills a list with those within a radius on the ground, in an order that is the same on every run. */
    public List<TrackedBody> around(double x, double y, double radius, List<TrackedBody> found) {
        return fill(found, search(x, y, radius));
    }

    /** Does the same in three dimensions. */
    public List<TrackedBody> around(double x, double y, double z, double radius, List<TrackedBody> found) {
        return fill(found, search(x, y, z, radius));
    }

    private List<TrackedBody> fill(List<TrackedBody> found, int count) {
        found.clear();
        for (int i = 0; i < count; i++) {
            found.add(found(i));
        }
        return found;
    }

    /** Finds those that {@link #around} would, and returns how many. They hold until the next search. */
    public int search(double x, double y, double radius) {
        addExpected();
        return spatialHash.search(x, y, radius);
    }

    public int search(double x, double y, double z, double radius) {
        addExpected();
        return spatialHash.search(x, y, z, radius);
    }

    public TrackedBody found(int index) {
        return pawns.get(spatialHash.found(index));
    }

    /** Gives the place of one that was found, without fetching the tracked body itself from memory. */
    public double foundX(int index) {
        return spatialHash.x(spatialHash.found(index));
    }

    public double foundY(int index) {
        return spatialHash.y(spatialHash.found(index));
    }

    public double foundZ(int index) {
        return spatialHash.z(spatialHash.found(index));
    }

    /** Returns those that a save holds. Unlike {@link #all}, it reads no body. */
    public List<TrackedBody> staying() {
        return pawns.stream().filter(TrackedBody::stays).toList();
    }

    /** Returns an entity's tracked body if it has one that stays. Unlike {@link #find}, it reads no body. */
    public @Nullable TrackedBody staying(Entity entity) {
        TrackedBody tracked = byEntity.get(entity);
        return tracked != null && tracked.stays() ? tracked : null;
    }

    /** Reads what {@link TrackedBody#saveAs} wrote. It is null if that tracked body has not been restored. */
    public @Nullable TrackedBody restored(StateReader in, String name) {
        return in.has(name) ? restored(in.entity(name)) : null;
    }

    /** Returns the tracked body of an entity that is being restored, or that one such knew. */
    public @Nullable TrackedBody restored(Entity entity) {
        if (entity.exists() && !byEntity.containsKey(entity)) {
            addExpected();
        }
        return staying(entity);
    }

    public void save(StateWriter out) {
        List<TrackedBody> staying = staying();
        out.put("added", added).put("widest", widest).put("room", spatialHash.room());
        out.put("leftOut", leftOut + pawns.size() - staying.size());
        int[] ranks = spatialHash.ranks();
        for (TrackedBody tracked : staying) {
            tracked.save(out.add("pawns").put("entity", tracked.entity()).put("rank", ranks[tracked.slot]));
        }
        expected.forEach(entity -> out.add("expected").put("entity", entity));
    }

    /** Fills a crowd that is empty. */
    public void restore(StateReader in) {
        added = in.integer("added");
        widest = in.number("widest");
        leftOut = in.integer("leftOut");
        int room = in.integer("room");
        if (Integer.bitCount(room) != 1 || room < in.list("pawns").size() || room > MOST_ROOM) {
            throw new IllegalArgumentException("This save is damaged: the kit cannot have room for " + room);
        }
        spatialHash = new SpatialHash(room);
        Map<TrackedBody, Integer> ranks = new HashMap<>();
        for (StateReader saved : in.list("pawns")) {
            Entity entity = saved.entity("entity");
            if (entity.exists()) {
                TrackedBody tracked = new TrackedBody(entity.body(), this, saved);
                enlist(tracked, entity);
                ranks.put(tracked, saved.integer("rank"));
            }
        }
        pawns.stream().sorted(Comparator.comparing(ranks::get).reversed()).forEach(tracked -> file(tracked.slot));
        in.list("expected").forEach(saved -> expect(saved.entity("entity")));
    }

    void widenTo(double radius) {
        widest = Math.max(widest, radius);
    }

    Entity entityIn(int slot) {
        return entities.get(slot);
    }

    void refile(TrackedBody tracked) {
        if (isFiled(tracked)) {
            spatialHash.move(tracked.slot, tracked.x(), tracked.y(), tracked.z());
        }
    }

    private static boolean isFiled(TrackedBody tracked) {
        return !tracked.isGone() && !tracked.isMarker();
    }

    private void fileAll(int room) {
        spatialHash = new SpatialHash(room);
        IntStream.range(0, pawns.size()).forEach(this::file);
    }

    private void file(int slot) {
        TrackedBody tracked = pawns.get(slot);
        tracked.slot = slot;
        if (isFiled(tracked)) {
            spatialHash.add(slot, tracked.x(), tracked.y(), tracked.z());
        }
    }
}
