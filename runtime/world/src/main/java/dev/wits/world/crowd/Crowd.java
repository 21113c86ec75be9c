package dev.wits.world.crowd;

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

/** Every pawn, and who is near where. */
public final class Crowd {
    private static final int FIRST_ROOM = 32;
    private static final int MOST_ROOM = 1 << 24;
    private static final int FETCHED_TOGETHER = 32;
    private static final int FITS_IN_CACHE = 2000;

    private final List<Pawn> pawns = new ArrayList<>();
    private List<Entity> entities = new ArrayList<>();
    private final Map<Entity, Pawn> byEntity = new HashMap<>();

    /** Those whose bodies have yet to be read. A game may add a body first, and set it up afterwards. */
    private final List<Entity> expected = new ArrayList<>();

    private Squares squares = new Squares(FIRST_ROOM);

    private int added;

    /** How many had gone and were still in the list when it was saved. Until the next tick they count as they did. */
    private int leftOut;

    private double widest;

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
        Pawn known = byEntity.get(entity);
        if (!entity.exists() || (known != null && !known.isGone())) {
            return;
        }
        Pawn pawn = new Pawn(entity.body(), this, added++);
        enlist(pawn, entity);
        widenTo(pawn.radius());
        if (pawns.size() + leftOut > squares.room()) {
            fileAll(2 * squares.room());
        } else {
            file(pawns.size() - 1);
        }
    }

    private void enlist(Pawn pawn, Entity entity) {
        pawn.slot = pawns.size();
        pawns.add(pawn);
        entities.add(entity);
        byEntity.put(entity, pawn);
    }

    /** Nobody finds it from now on, though its own agent may finish the tick. */
    public void remove(Pawn pawn) {
        if (!pawn.isGone()) {
            if (!pawn.isMarker()) {
                squares.remove(pawn.slot);
            }
            pawn.leave();
        }
    }

    /** Returns an entity's pawn where its body now is, or null if it was never added. */
    public @Nullable Pawn find(@Nullable Entity entity) {
        addExpected();
        Pawn pawn = byEntity.get(entity);
        if (pawn != null) {
            pawn.refresh();
        }
        return pawn;
    }

    /** Returns them in the order that they were added, with any that went in this tick. */
    public List<Pawn> all() {
        addExpected();
        return Collections.unmodifiableList(pawns);
    }

    /**
     * Returns the pawns that it is time to fetch from memory, as one is about to be worked on. In a large crowd that is
     * the next few, once in every few; reading a little of each makes the processor wait once for all of them.
     */
    public List<Pawn> toFetchAt(Pawn pawn) {
        return pawn.slot % FETCHED_TOGETHER == 0 && pawns.size() > FITS_IN_CACHE && !pawn.isGone()
                ? pawns.subList(pawn.slot, Math.min(pawns.size(), pawn.slot + FETCHED_TOGETHER))
                : List.of();
    }

    /** Returns the largest radius that any has had. */
    public double widest() {
        addExpected();
        return widest;
    }

    /** Catches up with what the game has done since the last tick began, so many seconds ago, and lets go of those who are gone. */
    public void beginTick(double seconds, Consumer<Pawn> farewell) {
        addExpected();
        for (Pawn pawn : pawns) {
            if (!pawn.entity().exists()) {
                remove(pawn);
            }
            if (pawn.isGone()) {
                byEntity.remove(pawn.entity(), pawn);
                farewell.accept(pawn);
            } else {
                pawn.beginTick(seconds);
            }
        }
        if (pawns.removeIf(Pawn::isGone) || leftOut > 0) {
            leftOut = 0;
            entities = pawns.stream().map(Pawn::entity).collect(Collectors.toCollection(ArrayList::new));
            fileAll(squares.room());
        }
    }

    /** Returns those whose centres are within a radius, in the order that they were added. */
    public List<Pawn> inOrderAround(Spot centre, double radius) {
        List<Pawn> found = around(centre.x(), centre.y(), radius, new ArrayList<>());
        found.sort(Comparator.comparingInt(Pawn::serial));
        return found;
    }

    /** Fills a list with those whose centres are within a radius, in an order that is the same on every run. */
    public List<Pawn> around(double x, double y, double radius, List<Pawn> found) {
        found.clear();
        int count = search(x, y, radius);
        for (int i = 0; i < count; i++) {
            found.add(found(i));
        }
        return found;
    }

    /** Finds those that {@link #around} would, and returns how many. They hold until the next search. */
    public int search(double x, double y, double radius) {
        addExpected();
        return squares.search(x, y, radius);
    }

    public Pawn found(int index) {
        return pawns.get(squares.found(index));
    }

    /** Gives the place of one that was found, without fetching the pawn itself from memory. */
    public double foundX(int index) {
        return squares.x(squares.found(index));
    }

    public double foundY(int index) {
        return squares.y(squares.found(index));
    }

    /** Returns those that a save holds. Unlike {@link #all}, it reads no body. */
    public List<Pawn> staying() {
        return pawns.stream().filter(Pawn::stays).toList();
    }

    /** Returns an entity's pawn if it has one that stays. Unlike {@link #find}, it reads no body. */
    public @Nullable Pawn staying(Entity entity) {
        Pawn pawn = byEntity.get(entity);
        return pawn != null && pawn.stays() ? pawn : null;
    }

    /** Reads what {@link Pawn#saveAs} wrote. It is null if that pawn has not been restored. */
    public @Nullable Pawn restored(StateReader in, String name) {
        return in.has(name) ? restored(in.entity(name)) : null;
    }

    /** Returns the pawn of an entity that is being restored, or that one such knew. */
    public @Nullable Pawn restored(Entity entity) {
        if (entity.exists() && !byEntity.containsKey(entity)) {
            addExpected();
        }
        return staying(entity);
    }

    public void save(StateWriter out) {
        List<Pawn> staying = staying();
        out.put("added", added).put("widest", widest).put("room", squares.room());
        out.put("leftOut", leftOut + pawns.size() - staying.size());
        int[] ranks = squares.ranks();
        for (Pawn pawn : staying) {
            pawn.save(out.add("pawns").put("entity", pawn.entity()).put("rank", ranks[pawn.slot]));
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
        squares = new Squares(room);
        Map<Pawn, Integer> ranks = new HashMap<>();
        for (StateReader saved : in.list("pawns")) {
            Entity entity = saved.entity("entity");
            if (entity.exists()) {
                Pawn pawn = new Pawn(entity.body(), this, saved);
                enlist(pawn, entity);
                ranks.put(pawn, saved.integer("rank"));
            }
        }
        pawns.stream().sorted(Comparator.comparing(ranks::get).reversed()).forEach(pawn -> file(pawn.slot));
        in.list("expected").forEach(saved -> expect(saved.entity("entity")));
    }

    void widenTo(double radius) {
        widest = Math.max(widest, radius);
    }

    Entity entityIn(int slot) {
        return entities.get(slot);
    }

    void refile(Pawn pawn) {
        if (isFiled(pawn)) {
            squares.move(pawn.slot, pawn.x(), pawn.y());
        }
    }

    private static boolean isFiled(Pawn pawn) {
        return !pawn.isGone() && !pawn.isMarker();
    }

    private void fileAll(int room) {
        squares = new Squares(room);
        IntStream.range(0, pawns.size()).forEach(this::file);
    }

    private void file(int slot) {
        Pawn pawn = pawns.get(slot);
        pawn.slot = slot;
        if (isFiled(pawn)) {
            squares.add(slot, pawn.x(), pawn.y());
        }
    }
}
