package dev.wits.world;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Shapes;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Target;
import dev.wits.world.body.Sight;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import dev.wits.world.grid.Raycasts;
import dev.wits.world.grid.WallCollision;
import dev.wits.world.palette.KitPalette;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.spatial.WorldProximity;
import dev.wits.world.state.KitState;
import dev.wits.world.state.KitStateSave;
import dev.wits.world.view.KitPainter;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Senses, paths and steering for one simulation, on that simulation's thread. Give it to {@link Library#simulate} as the
 * world, or have the game's own world be a {@link KitWorld}. Lengths are in metres, and z is ignored.
 */
public final class Kit implements KitWorld {
    private final Level level;
    private KitState scene;
    private KitPainter painter;
    private @Nullable Sight ownSight;

    /** Starts with a level as it was made, and nobody in it. */
    public Kit(Level level) {
        this.level = level;
        scene = newScene(level);
        painter = new KitPainter(scene);
    }

    private static KitState newScene(Level level) {
        KitState state = new KitState(level.plan);
        level.markers.forEach(marker -> state.grid.markers().add(marker.name(), new Spot(marker.x(), marker.y())));
        return state;
    }

    /** Provides the kit's actions, conditions, considerations, filters, targets and functions, and returns the builder. */
    public static Library.Builder addTo(Library.Builder builder) {
        new KitPalette(Kit::sceneOf).addTo(builder);
        return builder;
    }

    private static KitState sceneOf(Agent agent) {
        if (!(agent.simulation().world() instanceof KitWorld world)) {
            throw new FaultException(
                    "this needs the kit; the game must simulate with a Kit or a KitWorld as its world");
        }
        KitState state = world.kit().scene;
        if (state.lags(agent.simulation())) {
            throw new FaultException(
                    "the kit is not being ticked; the game must call Kit.tick in place of Simulation.tick");
        }
        return state;
    }

    /** Undoes {@link #remove}. Every entity with a body is known from the start, and for those this does nothing. */
    public void add(Entity entity) {
        scene.bodies.add(entity);
    }

    @Override
    public void added(Simulation simulation, Entity entity) {
        scene.attach(simulation);
        scene.bodies.expect(entity);
    }

    /** Stops an entity from being sensed, at once, and has everyone forget it. */
    public void remove(Entity entity) {
        Optional.ofNullable(scene.bodies.find(entity)).ifPresent(scene.bodies::remove);
    }

    /** Removes an entity that has died, which makes its side wary of the place for a while. */
    public void fell(Entity entity) {
        Optional.ofNullable(scene.bodies.find(entity))
                .filter(tracked -> !tracked.isGone())
                .ifPresent(scene.influence::mourn);
        remove(entity);
    }

    /** Ticks the simulation by so many seconds, with the kit's own work before and after. */
    public void tick(Simulation simulation, double seconds) {
        scene.tick(simulation, seconds);
    }

    /** Sets how many bodies all sensors together consider in a tick, which starts as 20,000. The rest wait their turn. */
    public void senseBudget(int bodies) {
        scene.senses.budget.setPerTick(bodies);
    }

    /** Sets how many cells all path searches together look at in a tick, which starts as 50,000. */
    public void pathBudget(int cells) {
        scene.pathService.budget.setPerTick(cells);
    }

    /** Has the game cast the rays of sight, in place of the level. */
    public void sight(Sight sight) {
        ownSight = sight;
        scene.sight.use(sight);
    }

    /** Adds a marker. Those that share a name make a route, or a door. */
    public void mark(String name, Spot place) {
        scene.grid.markers().addInPlay(name, scene.bodies.frameInUse().toKit(place));
    }

    /** Locks or unlocks the door that some markers make, and returns true, unless there is none or someone is in the way. */
    public boolean setLocked(String door, boolean locked) {
        return scene.grid.markers().all().containsKey(door) && scene.put(scene.grid.door(door, locked));
    }

    /** Has an entity that the kit knows make a noise, which is heard within a radius. */
    public void makeNoise(Entity maker, double radius) {
        Optional.ofNullable(scene.bodies.find(maker)).ifPresent(tracked -> scene.makeNoise(tracked, radius));
    }

    /** Turns a {@link Walker} towards a place for so many seconds, and returns whether it now faces that. */
    public boolean face(Entity entity, Spot place, double seconds) {
        TrackedBody tracked = scene.bodies.find(entity);
        return tracked != null && tracked.isWalker() && tracked.face(place, seconds);
    }

    /** Tells whether a place is in a wall, a locked door or an obstacle, or off the map. */
    public boolean isWall(Spot place) {
        return scene.grid.isWall(place);
    }

    /** Returns a place itself if it is open, and else the centre of the nearest open cell, if the level has any. */
    public Spot nearestOpen(Spot place) {
        return WallCollision.nearestOpen(scene.grid, place);
    }

    /** Tells whether no wall is between two places. */
    public boolean lineOfSight(Spot from, Spot to) {
        return Raycasts.sees(scene.grid, from, to);
    }

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return scene.sight.byRays(from, to);
    }

    /** Returns how far it is to a wall along a heading in degrees, up to a range. */
    public double viewDistance(Spot from, double heading, double range) {
        return Raycasts.reach(scene.grid, from, heading, range);
    }

    @Override
    public Kit kit() {
        return this;
    }

    @Override
    public void draw(Shapes shapes) {
        painter.draw(shapes);
    }

    /** Gives just those within the radius, in the order that they were added. */
    @Override
    public boolean near(double x, double y, double radius, Consumer<Entity> found) {
        if (found instanceof WorldProximity own) {
            own.includeAll();
            return true;
        }
        scene.catchUp();
        Frame frame = scene.bodies.frameInUse();
        for (TrackedBody tracked :
                scene.bodies.inOrderOver(new Spot(frame.metres(x), frame.metres(y)), frame.metres(radius))) {
            if (tracked.entity().exists()) {
                found.accept(tracked.entity());
            }
        }
        return true;
    }

    /** Gives those whose feet are within a radius in three dimensions, in the order that they were added. */
    public void near(Spot centre, double radius, Consumer<Entity> found) {
        scene.catchUp();
        Frame frame = scene.bodies.frameInUse();
        scene.bodies.inOrderAround(frame.toKit(centre), frame.metres(radius)).stream()
                .map(TrackedBody::entity)
                .filter(Entity::exists)
                .forEach(found);
    }

    @Override
    public void markers(String name, Places found) {
        scene.grid.markers().give(name, found);
    }

    @Override
    public Map<String, Saveable> savedParts() {
        return Map.of("kit", new SavedPart());
    }

    private final class SavedPart implements Saveable {
        @Override
        public void save(StateWriter out) {
            new KitStateSave(scene).save(out);
        }

        /** It starts from the level again, so a kit that has been played in can be restored into. */
        @Override
        public void restore(StateReader in) {
            KitState restored = newScene(level);
            restored.attachAs(scene);
            restored.sight.use(ownSight);
            new KitStateSave(restored).restore(in);
            scene = restored;
            painter = new KitPainter(restored);
        }

        @Override
        public void saveAgent(Entity entity, StateWriter out) {
            new KitStateSave(scene).saveAgent(entity, out);
        }

        @Override
        public void restoreAgent(Entity entity, StateReader in) {
            new KitStateSave(scene).restoreAgent(entity, in);
        }
    }
}
