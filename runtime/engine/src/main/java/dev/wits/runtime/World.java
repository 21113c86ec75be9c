package dev.wits.runtime;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game, as the runtime sees it. Actions get it back from {@link Agent#world}. */
public interface World {
    /** A world with nothing in it. */
    World EMPTY = new World() {};

    /**
     * Hears of each entity with a body as it joins a simulation, also from a save, so that it can keep an index for
     * {@link #near}. It must not change the simulation.
     */
    default void added(Simulation simulation, Entity entity) {}

    /** Draws the game for the debugger. It is called on the simulation's thread, and only while one is watching. */
    default void draw(Shapes shapes) {}

    /**
     * Gives pickers the entities within a radius on the ground, at any height, in an order that is the same on every run.
     * With Y up, the two coordinates are x and z. Giving a few more is harmless.
     * A world that cannot tell returns false, and then they look at every entity.
     */
    default boolean near(double x, double y, double radius, Consumer<Entity> found) {
        return false;
    }

    /** Returns whether nothing stands between two targets. */
    default boolean lineOfSight(Target from, Target to) {
        return true;
    }

    /** Gives pickers the level's markers of a name or, for "", all of them. */
    default void markers(String name, Places found) {}

    /**
     * Tells whether a place is in the level's region of a name. {@link Regions#contains} can answer for it.
     *
     * @throws FaultException if there is no such region
     */
    default boolean inRegion(String name, Target place) {
        return Regions.NONE.contains(name, place);
    }

    /** Hears that a simulation has taken on changed files, so that it can ask for {@link Scenario#current}. */
    default void reloaded(Simulation simulation) {}

    /** Returns where the camera is, or null if there is none. */
    default @Nullable Body camera() {
        return null;
    }

    /**
     * Returns the parts of the world that a save holds, each by a name that never changes. A world that is itself
     * {@link Saveable} is saved as well, and is restored before them.
     */
    default Map<String, Saveable> savedParts() {
        return Map.of();
    }

    /** Takes places, one at a time. */
    @FunctionalInterface
    interface Places {
        /** Takes one. */
        void add(double x, double y, double z);
    }
}
