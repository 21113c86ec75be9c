package dev.wits.world.move;

import dev.wits.world.body.Spot;
import dev.wits.world.ground.Floor;
import dev.wits.world.ground.Ground;
import dev.wits.world.mesh.Footing;
import dev.wits.world.spatial.TrackedBody;

/** Moves a body for the game, and not for one of its actions, within what its floor allows. */
public record DirectMoves(Ground ground, Crossings crossings) {
    /** Puts a body at a place, clear of the walls beside it, and returns true, unless it cannot stand there. */
    public boolean teleport(TrackedBody body, Spot place) {
        Floor floor = ground.floorFor(body);
        if (floor.isBlocked(place)) {
            return false;
        }
        Spot open = floor.nearestOpen(place);
        body.teleportTo(slid(body, open, open));
        return true;
    }

    /** Takes a step along the ground and turns that way, unless a link is carrying the body. */
    public void walk(TrackedBody body, Spot velocity, double seconds) {
        if (!crossings.isFlying(body)) {
            Spot aim = new Spot(body.x() + velocity.x() * seconds, body.y() + velocity.y() * seconds);
            body.face(aim, seconds);
            body.placeAt(slid(body, body.spot(), aim));
        }
    }

    private Spot slid(TrackedBody body, Spot from, Spot to) {
        Footing end = new Footing();
        ground.floorFor(body).slide(from.x(), from.y(), from.z(), to.x(), to.y(), body.radius(), end);
        return new Spot(end.x, end.y, end.z);
    }
}
