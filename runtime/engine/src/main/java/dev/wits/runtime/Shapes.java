package dev.wits.runtime;

/**
 * What a game draws its world with, for the debugger. Lengths are in the game's units, x runs right and y down, and colours are 0xAARRGGBB. Later shapes cover earlier ones.
 */
public interface Shapes {
    /** Says which part of the world to show. */
    void bounds(double x, double y, double width, double height);

    /** Puts what is drawn from now on in a layer that the editor can hide. With "", as at first, it always shows. */
    default void layer(String name) {}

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
}
