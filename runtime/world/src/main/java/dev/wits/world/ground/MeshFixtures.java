package dev.wits.world.ground;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.spatial.BodyIndex;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Doors and obstacles as boxes that are cut out of the navmesh. */
record MeshFixtures(MeshGround ground, MeshWorld mesh, BodyIndex bodies) implements Fixtures {
    /** A marker of a door, and an obstacle with no radius, take as many metres as a grid's cell does. */
    private static final double SIDE = 1;

    private static final double DOOR_THICKNESS = 0.2;

    /** A box that is further than this from the navmesh, in metres, is off the level. */
    private static final double BESIDE = 1.5;

    @Override
    public boolean hasDoor(String name) {
        Obstacle known = mesh.obstacles().get(name);
        return ground.markers().all().containsKey(name) || (known != null && known.isDoor());
    }

    @Override
    public Change setLocked(String name, boolean locked) {
        Obstacle door = door(name);
        return door == null ? Change.NOWHERE : put(door.withClosed(locked));
    }

    @Override
    public boolean isLocked(String name) {
        Obstacle door = door(name);
        return door != null && door.closed();
    }

    @Override
    public void followMarkers(String name) {
        Obstacle old = mesh.obstacles().get(name);
        if (old != null && old.isDoor()) {
            mesh.remove(name);
            ground.changed();
            if (hasDoor(name)) {
                setLocked(name, false);
            }
        }
    }

    /** Returns the door that is there or else an open one, which reaches from the first of its markers to the last. */
    @Nullable
    Obstacle door(String name) {
        Obstacle known = mesh.obstacles().get(name);
        if (known != null && known.isDoor()) {
            return known;
        }
        List<Spot> posts = ground.markers().named(name);
        if (posts.isEmpty()) {
            return null;
        }
        Spot first = posts.get(0);
        Spot last = posts.get(posts.size() - 1);
        Spot base = first.towards(last, first.distanceTo(last) / 2).withZ(Math.min(first.z(), last.z()));
        double apart = first.groundDistanceTo(last);
        double thickness = apart == 0 ? SIDE : DOOR_THICKNESS;
        return new Obstacle(name, base, apart + SIDE, thickness, tallest(), first.headingTo(last), false, true);
    }

    private double tallest() {
        return mesh.surfaces().stream()
                .mapToDouble(surface -> surface.size().height())
                .max()
                .orElseThrow();
    }

    @Override
    public Change place(Obstacle box) {
        double reach = BESIDE + (box.length() + box.width()) / 2;
        // The navmesh is cut away round those that are there, such as the one that it replaces.
        return mesh.obstacles().values().stream().anyMatch(other -> other.touches(box.base(), reach, box.height()))
                        || ground.narrowestSurface().nearest(box.base(), reach) != null
                ? put(box)
                : Change.NOWHERE;
    }

    @Override
    public Change placeAround(String name, Spot centre, double radius) {
        double side = radius > 0 ? 2 * radius : SIDE;
        return place(new Obstacle(name, centre, side, side, tallest(), 0, true, false));
    }

    private Change put(Obstacle box) {
        if (box.equals(mesh.obstacles().get(box.name()))) {
            return Change.DONE;
        }
        double reach = box.length() + box.width() + bodies.widest();
        if (box.closed()
                && bodies.inOrderOver(box.base(), reach).stream()
                        .anyMatch(body -> !body.isProp() && box.touches(body.spot(), body.radius(), body.height()))) {
            return Change.OCCUPIED;
        }
        mesh.put(box);
        ground.changed();
        return Change.DONE;
    }

    @Override
    public boolean removeObstacle(String name) {
        Obstacle old = mesh.obstacles().get(name);
        if (old == null || old.isDoor()) {
            return false;
        }
        ground.changed();
        return mesh.remove(name);
    }

    @Override
    public boolean putLink(MeshLink link, boolean twoWay) {
        if (ground.narrowest().isBlocked(link.from()) || ground.narrowest().isBlocked(link.to())) {
            return false;
        }
        mesh.removeLinks(link.name());
        mesh.addLink(link);
        if (twoWay) {
            mesh.addLink(new MeshLink(link.name(), link.kind(), link.to(), link.from(), link.seconds(), link.rise()));
        }
        return true;
    }

    @Override
    public boolean setLinksOpen(String name, boolean open) {
        return mesh.setLinksOpen(name, open);
    }
}
