package dev.wits.runtime;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a game draws its world with, for the debugger. Lengths are in the game's units, x runs right and y down, and colours are 0xAARRGGBB. Later shapes cover earlier ones.
 */
public interface Shapes {
    /** Says which part of the world to show. */
    void bounds(double x, double y, double width, double height);

    /** Puts what is drawn from now on in a layer that the editor can hide. With "", as at first, it always shows. */
    default void layer(String name) {}

    /**
     * Adds a storey above those so far, so that the editor can show one at a time. Say them before drawing anything.
     *
     * @param floor the height of most of its floor
     * @param top the height at which the next begins
     */
    default void storey(double floor, double top) {}

    /**
     * Puts what is drawn from now on in the storeys that lie between two heights. With NaN, as at first, it shows in
     * all. An {@link #entity} is always at its body's height. The layer "Level" also shows dimly from other storeys.
     */
    default void heights(double low, double high) {}

    /**
     * Draws something large that seldom changes, such as a level. If the picture before had an equal key, its shapes may
     * be used again without calling the drawing. So that must set its own layer, heights and owner, as must what follows it.
     */
    default void cached(Object key, Consumer<Shapes> drawing) {
        drawing.accept(this);
    }

    /** Fills a rectangle from its top left corner. */
    void rectangle(double x, double y, double width, double height, int color);

    /** Fills a circle. */
    void circle(double x, double y, double radius, int color);

    /** Outlines a circle. */
    void ring(double x, double y, double radius, int color);

    /** Fills a polygon, whose corners are given as x and y in turn. */
    void polygon(double[] corners, int color);

    /** Draws a thin line between two points. */
    void line(double fromX, double fromY, double toX, double toY, int color);

    /** Writes a label centred on a point. */
    void text(double x, double y, String text, int color);

    /** Draws an entity where its body stands. A click on it follows its agent. */
    void entity(Entity entity, double radius, int color);

    /**
     * Draws an entity as a character, which faces as its body does.
     *
     * @param health from 0 to 1, or NaN for no health bar
     */
    default void character(Entity entity, double radius, int color, double health) {
        entity(entity, radius, color);
    }

    /**
     * Gives what is drawn from now on to an entity, such as its senses or its path, so that it shows while that is
     * followed. With null, as at first, it shows whoever is.
     */
    default void owner(@Nullable Entity entity) {}

    /** Returns whether the editor follows an entity. In a crowd, draw the senses and the path of that one alone. */
    default boolean isFollowed(Entity entity) {
        return false;
    }
}
