package dev.wits.world.grid;

import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import dev.wits.world.spatial.BodyIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The markers that the game's world gives, which are the level's unless it has its own. */
public final class WorldMarkers {
    private final Supplier<World> world;
    private final Markers level;
    private final BodyIndex bodies;

    /** The latest answer for each name, which is used again while it holds, so that asking allocates nothing. */
    private final Map<String, List<Spot>> answers = new HashMap<>();

    private final List<Spot> given = new ArrayList<>();
    private final World.Places collector = this::collect;
    private List<Spot> previous = List.of();

    public WorldMarkers(Supplier<World> world, Markers level, BodyIndex bodies) {
        this.bodies = bodies;
        this.world = world;
        this.level = level;
    }

    /** Returns those of a name, in a list that never changes. A name that neither the world nor the level knows is a fault. */
    public List<Spot> named(String name) {
        previous = answers.getOrDefault(name, List.of());
        given.clear();
        if (!name.isEmpty()) {
            world.get().markers(name, collector);
        }
        if (given.isEmpty()) {
            level.requireKnown(name);
            return List.of();
        }
        if (isAsBefore()) {
            return previous;
        }
        List<Spot> answer = List.copyOf(given);
        answers.put(name, answer);
        return answer;
    }

    private void collect(double gameX, double gameY, double gameZ) {
        double x = bodies.frame().kitX(gameX);
        double y = bodies.frame().kitY(gameY, gameZ);
        double z = bodies.frame().kitZ(gameY, gameZ);
        Spot before = given.size() < previous.size() ? previous.get(given.size()) : null;
        given.add(before != null && before.x() == x && before.y() == y && before.z() == z ? before : new Spot(x, y, z));
    }

    private boolean isAsBefore() {
        boolean same = given.size() == previous.size();
        for (int i = 0; same && i < given.size(); i++) {
            same = given.get(i).equals(previous.get(i));
        }
        return same;
    }
}
