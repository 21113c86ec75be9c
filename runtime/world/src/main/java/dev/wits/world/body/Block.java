package dev.wits.world.body;

/**
 * An upright box, along the game's axes and in its unit. On a grid it covers the cells whose centres it holds, and leaves no gap.
 *
 * @param base the middle of its underside
 * @param length its size along its heading
 * @param heading in degrees, as a body's facing is
 */
public record Block(Spot base, double length, double width, double height, double heading) {}
