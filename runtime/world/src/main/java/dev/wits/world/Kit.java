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
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.crowd.Vicinity;
import dev.wits.world.ground.Contact;
import dev.wits.world.ground.Rays;
import dev.wits.world.palette.Palette;
import dev.wits.world.scene.Scene;
import dev.wits.world.scene.SceneSave;
import dev.wits.world.view.Painter;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Senses, paths and steering for one simulation, on that simulation's thread. Give it to {@link Library#simulate} as the
 * world, or have the game's own world be a {@link KitWorld}. Lengths are in metres, and z is ignored.
 */
public final class Kit implements KitWorld {
    private final Level level;
    private Scene scene;
    private Painter painter;

    /** Starts with a level as it was made, and nobody in it. */
    public Kit(Level level) {
        this.level = level;
        scene = newScene(level);
        painter = new Painter(scene);
    }

    private static Scene newScene(Level level) {
        Scene scene = new Scene(level.plan);
        level.markers.forEach(marker -> scene.ground.markers().add(marker.name(), new Spot(marker.x(), marker.y())));
        return scene;
    }

    /** Provides the kit's actions, conditions, considerations, filters, targets and functions, and returns the builder. */
    public static Library.Builder addTo(Library.Builder builder) {
        new Palette(Kit::sceneOf).addTo(builder);
        return builder;
    }

    private static Scene sceneOf(Agent agent) {
        if (!(agent.simulation().world() instanceof KitWorld world)) {
            throw new FaultException(
                    "this needs the kit; the game must simulate with a Kit or a KitWorld as its world");
        }
        Scene scene = world.kit().scene;
        if (scene.lags(agent.simulation())) {
            throw new FaultException(
                    "the kit is not being ticked; the game must call Kit.tick in place of Simulation.tick");
        }
        return scene;
    }

    /** Undoes {@link #remove}. Every entity with a body is known from the start, and for those this does nothing. */
    public void add(Entity entity) {
        scene.crowd.add(entity);
    }

    @Override
    public void added(Simulation simulation, Entity entity) {
        scene.attach(simulation);
        scene.crowd.expect(entity);
    }

    /** Stops an entity from being sensed, at once, and has everyone forget it. */
    public void remove(Entity entity) {
        Optional.ofNullable(scene.crowd.find(entity)).ifPresent(scene.crowd::remove);
    }

    /** Removes an entity that has died, which makes its side wary of the place for a while. */
    public void fell(Entity entity) {
        Optional.ofNullable(scene.crowd.find(entity))
                .filter(pawn -> !pawn.isGone())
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
        scene.navigator.budget.setPerTick(cells);
    }

    /** Adds a marker. Those that share a name make a route, or a door. */
    public void mark(String name, Spot place) {
        scene.ground.markers().addInPlay(name, place);
    }

    /** Locks or unlocks the door that some markers make, and returns true, unless there is none or someone is in the way. */
    public boolean setLocked(String door, boolean locked) {
        return scene.ground.markers().all().containsKey(door) && scene.put(scene.ground.door(door, locked));
    }

    /** Has an entity that the kit knows make a noise, which is heard within a radius. */
    public void makeNoise(Entity maker, double radius) {
        Optional.ofNullable(scene.crowd.find(maker)).ifPresent(pawn -> scene.makeNoise(pawn, radius));
    }

    /** Turns a {@link Walker} towards a place for so many seconds, and returns whether it now faces that. */
    public boolean face(Entity entity, Spot place, double seconds) {
        Pawn pawn = scene.crowd.find(entity);
        return pawn != null && pawn.isWalker() && pawn.face(place, seconds);
    }

    /** Tells whether a place is in a wall, a locked door or an obstacle, or off the map. */
    public boolean isWall(Spot place) {
        return scene.ground.isWall(place);
    }

    /** Returns a place itself if it is open, and else the centre of the nearest open cell, if the level has any. */
    public Spot nearestOpen(Spot place) {
        return Contact.nearestOpen(scene.ground, place);
    }

    /** Tells whether no wall is between two places. */
    public boolean lineOfSight(Spot from, Spot to) {
        return Rays.sees(scene.ground, from, to);
    }

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return Rays.sees(scene.ground, from.x(), from.y(), to.x(), to.y());
    }

    /** Returns how far it is to a wall along a heading in degrees, up to a range. */
    public double viewDistance(Spot from, double heading, double range) {
        return Rays.reach(scene.ground, from, heading, range);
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
        if (found instanceof Vicinity own) {
            own.includeAll();
            return true;
        }
        scene.catchUp();
        for (Pawn pawn : scene.crowd.inOrderAround(new Spot(x, y), radius)) {
            if (pawn.entity().exists()) {
                found.accept(pawn.entity());
            }
        }
        return true;
    }

    @Override
    public void markers(String name, Places found) {
        scene.ground.markers().give(name, found);
    }

    @Override
    public Map<String, Saveable> savedParts() {
        return Map.of("kit", new SavedPart());
    }

    private final class SavedPart implements Saveable {
        @Override
        public void save(StateWriter out) {
            new SceneSave(scene).save(out);
        }

        /** It starts from the level again, so a kit that has been played in can be restored into. */
        @Override
        public void restore(StateReader in) {
            Scene restored = newScene(level);
            restored.attachAs(scene);
            new SceneSave(restored).restore(in);
            scene = restored;
            painter = new Painter(restored);
        }

        @Override
        public void saveAgent(Entity entity, StateWriter out) {
            new SceneSave(scene).saveAgent(entity, out);
        }

        @Override
        public void restoreAgent(Entity entity, StateReader in) {
            new SceneSave(scene).restoreAgent(entity, in);
        }
    }
}
