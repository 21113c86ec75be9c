package dev.wits.world.path;

import dev.wits.world.body.Spot;
import dev.wits.world.ground.Link;
import org.jspecify.annotations.Nullable;

/**
 * A place on a path to walk straight to.
 *
 * @param via the link that leads there, or null if plain ground does
 */
public record Corner(Spot at, @Nullable Link via) {}
