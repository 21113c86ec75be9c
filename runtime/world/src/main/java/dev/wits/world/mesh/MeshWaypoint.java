package dev.wits.world.mesh;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.tile.MeshLink;
import org.jspecify.annotations.Nullable;

/**
 * A place on a path.
 *
 * @param via the link that leads there from the waypoint before, or null if a straight walk does
 */
public record MeshWaypoint(Spot at, @Nullable MeshLink via) {}
