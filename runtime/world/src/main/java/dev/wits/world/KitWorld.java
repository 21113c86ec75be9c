package dev.wits.world;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Shapes;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import java.util.Map;
import java.util.function.Consumer;

/** A game's world that has a kit. The kit's nodes believe what it overrides, and the kit answers the rest. */
public interface KitWorld extends World {
    /** Returns the same kit every time. */
    Kit kit();

    /** Tells the kit of the entity. A world that overrides this must call it too. */
    @Override
    default void added(Simulation simulation, Entity entity) {
        kit().added(simulation, entity);
    }

    /** Has saves hold the kit. A world that overrides this must keep that part among its own. */
    @Override
    default Map<String, Saveable> savedParts() {
        return kit().savedParts();
    }

    @Override
    default void draw(Shapes shapes) {
        kit().draw(shapes);
    }

    @Override
    default boolean near(double x, double y, double radius, Consumer<Entity> found) {
        return kit().near(x, y, radius, found);
    }

    @Override
    default boolean lineOfSight(Target from, Target to) {
        return kit().lineOfSight(from, to);
    }

    @Override
    default void markers(String name, Places found) {
        kit().markers(name, found);
    }

    @Override
    default boolean inRegion(String name, Target place) {
        return kit().inRegion(name, place);
    }

    /** Has the kit follow its scenario's markers and regions. A world that overrides this must call it too. */
    @Override
    default void reloaded(Simulation simulation) {
        kit().reloaded(simulation);
    }
}
