package dev.wits.world.crowd;

import dev.wits.runtime.Entity;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every pawn, filed by square so that those far off cost a question nothing. The squares are hashed: the world is endless. */
public final class Crowd {
    /** A square's side, in metres. */
    private static final double SQUARE = 4;

    private static final int FIRST_BUCKETS = 64;
    private static final int ROW_SPREAD = 40_503;

    private final List<Pawn> pawns = new ArrayList<>();
    private final Map<Entity, Pawn> byEntity = new IdentityHashMap<>();
    private @Nullable Pawn[] buckets = new Pawn[FIRST_BUCKETS];
    private int added;
    private double widest;

    /** Adds an entity, unless it is here. */
    public void add(Entity entity, Walker body) {
        Pawn known = byEntity.get(entity);
        if (known != null && !known.isGone()) {
            return;
        }
        Pawn pawn = new Pawn(entity, body, this, added++);
        pawns.add(pawn);
        byEntity.put(entity, pawn);
        widest = Math.max(widest, body.radius());
        if (2 * pawns.size() > buckets.length) {
            buckets = new Pawn[2 * buckets.length];
            pawns.stream().filter(each -> !each.isGone()).forEach(this::file);
        } else {
            file(pawn);
        }
    }

    /** Nobody finds it from now on, though its own agent may finish the tick. */
    public void remove(Pawn pawn) {
        if (!pawn.isGone()) {
            unfile(pawn);
            pawn.leave();
        }
    }

    /** Returns an entity's pawn where its body now is, or null if it was never added. */
    public @Nullable Pawn find(@Nullable Entity entity) {
        Pawn pawn = byEntity.get(entity);
        if (pawn != null) {
            pawn.follow();
        }
        return pawn;
    }

    /** Returns them in the order that they were added, with any that went in this tick. */
    public List<Pawn> all() {
        return Collections.unmodifiableList(pawns);
    }

    /** Returns the largest radius that any has had. */
    public double widest() {
        return widest;
    }

    /** Catches up with what the game has done since the last tick began, so many seconds ago, and lets go of those who are gone. */
    public void beginTick(double seconds, Consumer<Pawn> farewell) {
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
        pawns.removeIf(Pawn::isGone);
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
        long left = squareOf(x - radius);
        long right = squareOf(x + radius);
        long top = squareOf(y - radius);
        long bottom = squareOf(y + radius);
        if ((right - left + 1.0) * (bottom - top + 1.0) > pawns.size()) {
            // So wide a circle covers mostly empty ground.
            for (Pawn pawn : pawns) {
                if (!pawn.isGone() && isWithin(pawn, x, y, radius)) {
                    found.add(pawn);
                }
            }
            return found;
        }
        for (long row = top; row <= bottom; row++) {
            for (long column = left; column <= right; column++) {
                for (Pawn pawn = buckets[bucketOf((int) column, (int) row)]; pawn != null; pawn = pawn.next) {
                    if (pawn.column == column && pawn.row == row && isWithin(pawn, x, y, radius)) {
                        found.add(pawn);
                    }
                }
            }
        }
        return found;
    }

    private static boolean isWithin(Pawn pawn, double x, double y, double radius) {
        double across = pawn.x() - x;
        double down = pawn.y() - y;
        return Math.sqrt(across * across + down * down) <= radius;
    }

    private static int squareOf(double coordinate) {
        return (int) Math.floor(coordinate / SQUARE);
    }

    private int bucketOf(int column, int row) {
        return (column + ROW_SPREAD * row) & (buckets.length - 1);
    }

    void refile(Pawn pawn) {
        if (!pawn.isGone() && (pawn.column != squareOf(pawn.x()) || pawn.row != squareOf(pawn.y()))) {
            unfile(pawn);
            file(pawn);
        }
    }

    private void file(Pawn pawn) {
        pawn.column = squareOf(pawn.x());
        pawn.row = squareOf(pawn.y());
        int bucket = bucketOf(pawn.column, pawn.row);
        pawn.next = buckets[bucket];
        buckets[bucket] = pawn;
    }

    private void unfile(Pawn pawn) {
        int bucket = bucketOf(pawn.column, pawn.row);
        if (pawn.equals(buckets[bucket])) {
            buckets[bucket] = pawn.next;
        }
        for (Pawn before = buckets[bucket]; before != null; before = before.next) {
            if (pawn.equals(before.next)) {
                before.next = pawn.next;
            }
        }
    }
}
