package dev.wits.world.mesh;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedOrder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A baked level as one kit has it, with that kit's obstacles, doors and links. It is for one thread. */
public final class MeshWorld {
    /** The work that baking gets in a tick, which is about a millisecond. */
    private static final int USUAL_BUDGET = 20_000;

    /** A body may be larger than its size by this share, which is more than a float's rounding. */
    private static final double ROUNDING = 1e-6;

    /** What baking again spends. Whoever ticks the kit renews it. */
    public final WorkBudget budget = new WorkBudget(USUAL_BUDGET);

    final Baker baker;
    final GameLinks links = new GameLinks();

    private final BakedLevel level;
    private final List<Surface> surfaces;
    private final Map<String, Obstacle> obstacles = new LinkedHashMap<>();
    private final Map<String, Obstacle> obstaclesShown = Collections.unmodifiableMap(obstacles);
    private @Nullable Solids solids;
    private boolean queued;

    public MeshWorld(BakedLevel level) {
        this.level = level;
        this.baker = new Baker(level, this::closedObstacles);
        this.surfaces = IntStream.range(0, level.layers().size())
                .mapToObj(size -> new Surface(this, size))
                .toList();
    }

    public BakedLevel level() {
        return level;
    }

    /** Returns one for each size of body, in the settings' order. */
    public List<Surface> surfaces() {
        return surfaces;
    }

    /** Returns the narrowest of those that are for a body at least so large, and of those the lowest. */
    public @Nullable Surface surfaceFor(double radius, double height) {
        Surface best = null;
        for (int i = 0; i < surfaces.size(); i++) {
            BodySize size = surfaces.get(i).size();
            boolean fits = size.radius() >= radius * (1 - ROUNDING) && size.height() >= height * (1 - ROUNDING);
            if (fits && (best == null || isSmaller(size, best.size()))) {
                best = surfaces.get(i);
            }
        }
        return best;
    }

    private static boolean isSmaller(BodySize size, BodySize other) {
        return size.radius() == other.radius() ? size.height() < other.height() : size.radius() < other.radius();
    }

    /** Tells whether no triangle and no closed obstacle is between two points. */
    public boolean sees(double x1, double y1, double z1, double x2, double y2, double z2) {
        return solids().isClear(x1, y1, z1, x2, y2, z2);
    }

    /** Returns the share of a line that is before the first thing on it, which is 1 if nothing is. */
    public double reach(double x1, double y1, double z1, double x2, double y2, double z2) {
        return solids().reach(x1, y1, z1, x2, y2, z2);
    }

    /** Returns the level with the obstacles as they are now, which the navmesh may not show yet. */
    Solids solids() {
        if (solids == null) {
            solids = new Solids(level.triangles(), obstacles.values());
        }
        return solids;
    }

    public Map<String, Obstacle> obstacles() {
        return obstaclesShown;
    }

    private List<Obstacle> closedObstacles() {
        return obstacles.values().stream().filter(Obstacle::closed).toList();
    }

    /** Adds an obstacle, or replaces the one of its name. Sight changes at once, and the navmesh as the budget allows. */
    public void put(Obstacle obstacle) {
        requireRecast();
        Obstacle old = obstacles.put(obstacle.name(), obstacle);
        if (!obstacle.equals(old) && (obstacle.closed() || (old != null && old.closed()))) {
            changed();
        }
    }

    /** Removes an obstacle, and returns whether there was one of that name. */
    public boolean remove(String name) {
        Obstacle old = obstacles.remove(name);
        if (old != null && old.closed()) {
            changed();
        }
        return old != null;
    }

    private static void requireRecast() {
        if (!BakedLevel.canBake()) {
            throw new FaultException(BakedLevel.NO_RECAST);
        }
    }

    private void changed() {
        solids = null;
        baker.noteChange();
        queue();
    }

    /** The bake begins when the budget is next served, so that all the changes of one tick share it. */
    private void queue() {
        if (!queued) {
            queued = true;
            budget.requeue(this::bake, 0, new SavedOrder());
        }
    }

    private boolean bake(WorkBudget allowed) {
        queued = !baker.catchUp(baker.changes(), allowed);
        return !queued;
    }

    /** Tells whether the navmesh shows the obstacles as they are. */
    public boolean isSettled() {
        return baker.isSettled();
    }

    /** Finishes baking now, whatever the budget. */
    public void settle() {
        baker.settle();
    }

    /** Returns the game's links, open or not. */
    public List<MeshLink> links() {
        return links.all();
    }

    /** Adds a link of the game's. A size of body that cannot stand at both its ends does not use it. */
    public void addLink(MeshLink link) {
        links.add(link);
    }

    /** Removes the links of a name, and returns whether there were any. */
    public boolean removeLinks(String name) {
        return links.remove(name);
    }

    /** Opens or closes the links of a name, and returns whether there are any. */
    public boolean setLinksOpen(String name, boolean open) {
        return links.setOpen(name, open);
    }

    /** Returns a number that grows whenever the navmesh or its links change. */
    public int version() {
        return baker.version() + links.version();
    }

    /** Returns a hash of the navmesh and its links. Unlike the version, it means the same in another kit. */
    public long hash() {
        return level.hash() + 31 * baker.hash() + 961 * links.hash();
    }

    public void save(StateWriter out) {
        obstacles.values().forEach(obstacle -> obstacle.save(out.add("obstacles")));
        links.save(out);
        baker.save(out.group("baker"));
        budget.save(out.put("queued", queued).group("budget"));
    }

    /** Restores into a new one of the same level. It bakes the tiles that obstacles touch before it returns. */
    public void restore(StateReader in) {
        for (StateReader saved : in.list("obstacles")) {
            requireRecast();
            Obstacle obstacle = Obstacle.restore(saved);
            obstacles.put(obstacle.name(), obstacle);
        }
        solids = null;
        links.restore(in);
        baker.restore(in.group("baker"));
        budget.restore(in.group("budget"));
        if (in.bool("queued") || !isSettled()) {
            queue();
        }
    }
}
