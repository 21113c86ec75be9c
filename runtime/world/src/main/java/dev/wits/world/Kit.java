package dev.wits.world;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Region;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Shapes;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Target;
import dev.wits.runtime.Vector;
import dev.wits.world.body.Block;
import dev.wits.world.body.Movement;
import dev.wits.world.body.Navigation;
import dev.wits.world.body.Sight;
import dev.wits.world.body.SlotOffer;
import dev.wits.world.body.SlotRule;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import dev.wits.world.ground.Fixtures;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.move.DirectMoves;
import dev.wits.world.palette.KitPalette;
import dev.wits.world.region.KitRegions;
import dev.wits.world.region.RegionPainter;
import dev.wits.world.reservations.Claim;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.spatial.WorldProximity;
import dev.wits.world.state.KitState;
import dev.wits.world.state.KitStateSave;
import dev.wits.world.view.KitPainter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Senses, paths and steering for one simulation, on that simulation's thread. Give it to {@link Library#simulate} as the
 * world, or have the game's own world be a {@link KitWorld}. Places and lengths are along the game's axes and in its unit.
 */
public final class Kit implements KitWorld {
    private final KitRegions regions;
    private Level level;
    private KitState scene;
    private KitPainter painter;
    private @Nullable Sight ownSight;
    private @Nullable Navigation ownNavigation;
    private @Nullable Movement ownMovement;
    private @Nullable SlotRule ownSlotRule;

    /** Starts with a level as it was made, and nobody in it. */
    public Kit(Level level) {
        this.level = level;
        regions = new KitRegions(level.plan, level.scenario);
        scene = newScene(level);
        painter = new KitPainter(scene);
    }

    /** Does the same, and knows a project's axes and unit at once, so that it can be given places before any entity is added. */
    public Kit(Level level, Library library) {
        this(level);
        scene.bodies.fixFrame(new Frame(library.up(), library.unitsPerMetre()));
    }

    private static KitState newScene(Level level) {
        KitState state = new KitState(level.plan, level.mesh);
        if (level.frame != null) {
            state.bodies.fixFrame(level.frame);
        }
        level.markersIn(state.bodies.frame())
                .forEach(marker -> state.ground.markers().add(marker.getKey(), marker.getValue()));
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

    /** Has the game find the paths, in place of the level. Call it before any agent walks. */
    public void navigation(Navigation navigation) {
        ownNavigation = navigation;
        scene.pathService.use(navigation);
    }

    /** Has the game move the bodies, at the velocities that the kit asks for. */
    public void movement(Movement movement) {
        ownMovement = movement;
        scene.locomotion.use(movement);
    }

    /** Adds a marker. Those that share a name make a route, or a door. */
    public void mark(String name, Spot place) {
        scene.ground.markers().addInPlay(name, toKit(place));
    }

    /**
     * Has a thing offer slots, in place of any that the game has given it for that activity. It needs no behaviour. They
     * last until they are withdrawn or the thing is removed, and a save holds them.
     *
     * @throws IllegalArgumentException if the thing has been removed, or has no body in this kit's simulation
     */
    public void offerSlots(Entity thing, SlotOffer slots) {
        if (!scene.bodies.knows(thing)) {
            throw new IllegalArgumentException(
                    "The kit does not know " + thing.name() + "; add its body to the simulation first");
        }
        scene.offers.addGames(thing, slots);
    }

    /** Withdraws slots that the game has offered, and returns whether there were any. Their users fail in their next turns. */
    public boolean withdrawSlots(Entity thing, String activity) {
        return scene.offers.withdrawGames(thing, activity);
    }

    /** Returns who has reserved a thing or any of its slots, whether or not they have arrived, the earliest first. */
    public List<Entity> holdersOf(Entity thing) {
        return scene.reservations.on(thing).stream().map(Claim::user).distinct().toList();
    }

    /** Gives the game a say in who may take any slot, beside the slot's own conditions. */
    public void slotRule(SlotRule rule) {
        ownSlotRule = rule;
        scene.slotSearch.use(rule);
    }

    /** Adds a region, in place of any of its name. Saves hold it. */
    public void setRegion(Region region) {
        regions.set(region);
    }

    /** Locks or unlocks a door, and returns true, unless there is none or someone is in the way. */
    public boolean setLocked(String door, boolean locked) {
        return fixtures().hasDoor(door) && fixtures().setLocked(door, locked) == Fixtures.Change.DONE;
    }

    /**
     * Adds an unlocked door, or moves the one of its name, which stays locked if it is. It returns true, unless that would
     * close it on someone.
     *
     * @throws IllegalArgumentException if it is off the level
     */
    public boolean addDoor(String name, Block block) {
        return place(name, block, true);
    }

    /**
     * Adds an obstacle, or moves the one of its name, and returns true, unless someone is in the way.
     *
     * @throws IllegalArgumentException if it is off the level
     */
    public boolean placeObstacle(String name, Block block) {
        return place(name, block, false);
    }

    private boolean place(String name, Block block, boolean isDoor) {
        Obstacle box = new Obstacle(
                name,
                toKit(block.base()),
                metres(block.length()),
                metres(block.width()),
                metres(block.height()),
                block.heading(),
                !isDoor || (fixtures().hasDoor(name) && fixtures().isLocked(name)),
                isDoor);
        Fixtures.Change change = fixtures().place(box);
        if (change == Fixtures.Change.NOWHERE) {
            throw new IllegalArgumentException(
                    "The " + (isDoor ? "door" : "obstacle") + " '" + name + "' at " + block.base()
                            + " is off the level. Give the middle of its underside, with " + scene.bodies.frame());
        }
        return change == Fixtures.Change.DONE;
    }

    /** Takes an obstacle away, and returns whether there was one. */
    public boolean removeObstacle(String name) {
        return fixtures().removeObstacle(name);
    }

    /**
     * Adds a one-way passage, such as a ladder, in place of any link of its name. On a mesh it takes so many seconds; on a
     * grid it is crossed at the walker's speed.
     *
     * @throws IllegalArgumentException if {@link #isWall} holds for an end
     */
    public void addLink(String name, Vector from, Vector to, double seconds) {
        putLink(MeshLink.passage(name, toKit(from), toKit(to), seconds));
    }

    /** Adds a one-way teleport, as {@link #addLink} adds a passage. */
    public void addTeleport(String name, Vector from, Vector to) {
        putLink(MeshLink.teleport(name, toKit(from), toKit(to), 0));
    }

    private void putLink(MeshLink link) {
        if (!fixtures().putLink(link, false)) {
            boolean isStart = scene.ground.narrowest().isBlocked(link.from());
            Frame frame = scene.bodies.frame();
            throw new IllegalArgumentException("The link '" + link.name() + (isStart ? "' starts at " : "' ends at ")
                    + frame.toVector(isStart ? link.from() : link.to())
                    + ", which is in a wall or an obstacle, or off the level. Give a place on the floor, with "
                    + frame);
        }
    }

    /**
     * Opens or closes the links of a name.
     *
     * @throws IllegalArgumentException if there are none
     */
    public void setLinkOpen(String name, boolean open) {
        if (!fixtures().setLinksOpen(name, open)) {
            throw new IllegalArgumentException("There is no link named '" + name + "'");
        }
    }

    private Fixtures fixtures() {
        return scene.ground.fixtures();
    }

    private Spot toKit(Vector place) {
        return scene.bodies.frameInUse().toKit(place);
    }

    private double metres(double length) {
        return scene.bodies.frameInUse().metres(length);
    }

    /** Has an entity that the kit knows make a noise, which is heard within a radius. */
    public void makeNoise(Entity maker, double radius) {
        Optional.ofNullable(scene.bodies.find(maker)).ifPresent(tracked -> scene.makeNoise(tracked, metres(radius)));
    }

    /** Turns a {@link Walker} towards a place for so many seconds, and returns whether it now faces that. */
    public boolean face(Entity entity, Spot place, double seconds) {
        TrackedBody tracked = scene.bodies.find(entity);
        return tracked != null && tracked.isWalker() && tracked.face(toKit(place), seconds);
    }

    /**
     * Puts a {@link Walker} at a place, which does not count as speed, and returns true, unless it cannot stand there. Its
     * walk goes on from there.
     */
    public boolean teleport(Entity entity, Spot place) {
        TrackedBody tracked = scene.bodies.find(entity);
        return tracked != null && tracked.isWalker() && moves().teleport(tracked, toKit(place));
    }

    /** Moves a {@link Walker} at a velocity for so many seconds, as a player would: it turns that way, and slides along walls. */
    public void walk(Entity entity, Vector velocity, double seconds) {
        TrackedBody tracked = scene.bodies.find(entity);
        if (tracked != null && tracked.isWalker()) {
            moves().walk(tracked, toKit(velocity), seconds);
        }
    }

    private DirectMoves moves() {
        return new DirectMoves(scene.ground, scene.pathService.crossings);
    }

    /**
     * Takes on the walls and costs of an edited grid, and returns true. Whoever is walled in must then be moved. If either
     * level is a mesh, or they differ in anything else, it returns false and nothing changes.
     */
    public boolean changeWalls(Level edited) {
        if (level.isMesh() || edited.isMesh() || !scene.grid.changePlan(edited.plan)) {
            return false;
        }
        level = level.withPlan(edited.plan);
        return true;
    }

    /** Tells whether a place is in a wall, a locked door or an obstacle, or off the map. On a mesh, so is one with no navmesh close by. */
    public boolean isWall(Spot place) {
        return scene.ground.narrowest().isBlocked(toKit(place));
    }

    /** Returns a place itself if it is open, and else the centre of the nearest open cell or the nearest place on the navmesh, if the level has any. */
    public Spot nearestOpen(Spot place) {
        Spot asked = toKit(place);
        Spot open = scene.ground.narrowest().nearestOpen(asked);
        return open.equals(asked) ? place : scene.bodies.frame().toGame(open);
    }

    /** Tells whether one ray between two points is clear. On a mesh, give points above the floor. */
    public boolean lineOfSight(Spot from, Spot to) {
        return scene.sight.isClear(toKit(from), toKit(to));
    }

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return scene.sight.byRays(from, to);
    }

    /** Returns how far a level ray gets among the level's walls, along a heading in degrees and up to a range. */
    public double viewDistance(Spot from, double heading, double range) {
        return scene.bodies.frameInUse().units(scene.ground.viewDistance(toKit(from), heading, metres(range)));
    }

    @Override
    public Kit kit() {
        return this;
    }

    @Override
    public void draw(Shapes shapes) {
        painter.draw(shapes);
        Frame frame = scene.bodies.frame();
        RegionPainter.draw(regions.in(frame), frame, shapes);
    }

    /** Gives just those within the radius, in the order that they were added. */
    @Override
    public boolean near(double x, double y, double radius, Consumer<Entity> found) {
        if (found instanceof WorldProximity own) {
            own.includeAll();
            return true;
        }
        scene.catchUp();
        give(scene.bodies.inOrderOver(new Spot(metres(x), metres(y)), metres(radius)), found);
        return true;
    }

    /** Gives those whose feet are within a radius in three dimensions, in the order that they were added. */
    public void near(Vector centre, double radius, Consumer<Entity> found) {
        scene.catchUp();
        give(scene.bodies.inOrderAround(toKit(centre), metres(radius)), found);
    }

    private static void give(List<TrackedBody> near, Consumer<Entity> found) {
        for (TrackedBody tracked : near) {
            if (tracked.entity().exists()) {
                found.accept(tracked.entity());
            }
        }
    }

    @Override
    public void markers(String name, Places found) {
        scene.ground.markers().give(name, scene.bodies.frame(), found);
        scene.offers.giveAsMarkers(name, found);
    }

    @Override
    public boolean inRegion(String name, Target place) {
        return regions.in(scene.bodies.frameInUse()).contains(name, place);
    }

    @Override
    public void reloaded(Simulation simulation) {
        regions.reloaded(simulation);
        Level before = level;
        level = level.current(simulation);
        Frame frame = scene.bodies.frame();
        if (!level.markersIn(frame).equals(before.markersIn(frame))) {
            scene.changeMarkers(level.plan, level.markersIn(frame));
        }
    }

    @Override
    public Map<String, Saveable> savedParts() {
        return Map.of("kit", new SavedPart());
    }

    private final class SavedPart implements Saveable {
        @Override
        public void save(StateWriter out) {
            new KitStateSave(scene).save(out);
            regions.save(out);
        }

        /** It starts from the level again, so a kit that has been played in can be restored into. */
        @Override
        public void restore(StateReader in) {
            KitState restored = newScene(level);
            restored.attachAs(scene);
            restored.sight.use(ownSight);
            restored.pathService.use(ownNavigation);
            restored.locomotion.use(ownMovement);
            restored.slotSearch.use(ownSlotRule);
            new KitStateSave(restored).restore(in);
            regions.restore(in);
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
