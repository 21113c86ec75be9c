package dev.wits.world.move;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.ground.Floor;
import dev.wits.world.ground.Ground;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedFields;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.TrackedBody;
import org.jspecify.annotations.Nullable;

/**
 * One body on its way over one link. It belongs to the body and not to the walk that came to the link, so a jump is
 * finished in its time whatever the agent decides meanwhile.
 */
public final class Crossing {
    /** A body that is this near a link's end, in metres, is across. */
    private static final double LANDED = 0.5;

    /** For how many seconds after its time a body is still asked to land. */
    private static final double GRACE = 1;

    private final TrackedBody body;
    private final MeshLink link;

    /** Whether the body keeps its own height, because the link is a grid's. */
    private final boolean isFlat;

    private Phase phase = Phase.WAITING;

    /** Where it took off, which may be a little way from the link's start. */
    private Spot start;

    private double elapsed;
    private String failure = "";
    private boolean isFault;

    /** Whether a designer's behaviour is in charge, until that ends. */
    boolean scripted;

    /** Who runs that behaviour. After a restore there is nobody until that one resumes. */
    @Nullable
    LinkHandler handler;

    /** Whether a walk is waiting for it. After a restore none is until that one resumes. */
    boolean owned;

    private enum Phase {
        WAITING,
        FLYING,
        LANDED
    }

    Crossing(TrackedBody body, MeshLink link, boolean isFlat) {
        this.isFlat = isFlat;
        this.body = body;
        this.link = link;
        this.start = link.from();
    }

    TrackedBody body() {
        return body;
    }

    public MeshLink link() {
        return link;
    }

    public boolean isFlying() {
        return phase == Phase.FLYING;
    }

    boolean isOver() {
        return !scripted && !isFlying();
    }

    boolean hasSucceeded() {
        return isOver() && failure.isEmpty();
    }

    /** Says why it has failed, or gives "". A fault that the game threw between turns is thrown here, for a node to report. */
    public String failure() {
        if (isFault) {
            throw new FaultException(failure);
        }
        return failure;
    }

    /** Sends the body along the link's arc, unless it has gone already or has been taken across some other way. */
    public void takeOff() {
        if (phase == Phase.WAITING) {
            body.follow();
            start = body.spot();
            boolean isAcross = isAt(link.to()) && start.distanceTo(link.to()) < start.distanceTo(link.from());
            phase = isAcross ? Phase.LANDED : Phase.FLYING;
        }
    }

    private Spot raised(Spot place) {
        return isFlat ? place.withZ(body.z()) : place;
    }

    private boolean isAt(Spot place) {
        return Arrival.gap(body, raised(place)) <= LANDED;
    }

    /**
     * Ends the designer's behaviour.
     *
     * @param goOn whether the body is to cross if it has not. One that has been left on no floor does so anyway
     */
    void release(boolean goOn, Ground ground) {
        scripted = false;
        handler = null;
        if (goOn || (!isAt(link.from()) && ground.narrowest().isBlocked(body.spot()))) {
            takeOff();
        }
    }

    void fail(String reason) {
        failure = failure.isEmpty() ? reason : failure;
    }

    /** Carries a body that is in the air on for so many seconds. */
    void fly(double seconds, Locomotion locomotion, Ground ground) {
        elapsed += seconds;
        try {
            if (elapsed < link.seconds()) {
                double share = elapsed / link.seconds();
                double rest = link.kind() == LinkKind.TELEPORT ? 1 : 1 - share;
                Spot place = new Spot(
                        link.xAt(share) + rest * (start.x() - link.from().x()),
                        link.yAt(share) + rest * (start.y() - link.from().y()),
                        link.zAt(share) + rest * (start.z() - link.from().z()));
                if (link.kind() != LinkKind.TELEPORT) {
                    body.face(link.to(), seconds);
                }
                locomotion.carry(body, link.kind(), raised(place));
            } else {
                land(seconds, locomotion, ground);
            }
        } catch (FaultException fault) {
            phase = Phase.LANDED;
            failure = String.valueOf(fault.getMessage());
            isFault = true;
        }
    }

    private void land(double seconds, Locomotion locomotion, Ground ground) {
        // Something may have been put there since it took off.
        Floor floor = ground.narrowest();
        Spot end =
                floor.isBlocked(link.to()) && !floor.isBlocked(link.from()) ? floor.nearestOpen(link.to()) : link.to();
        locomotion.carry(body, link.kind(), raised(end));
        if (isAt(end)) {
            phase = Phase.LANDED;
        } else if (elapsed - seconds > link.seconds() + GRACE) {
            phase = Phase.LANDED;
            fail(StuckDetector.STUCK);
        }
    }

    void save(StateWriter out) {
        link.save(out.put("isFlat", isFlat).group("link"));
        SavedSpots.put(out, "start", start);
        fields(SavedFields.to(out));
    }

    static Crossing restore(StateReader in, TrackedBody body) {
        Crossing crossing = new Crossing(body, MeshLink.restore(in.group("link")), in.bool("isFlat"));
        crossing.start = SavedSpots.one(in, "start");
        crossing.fields(SavedFields.from(in));
        return crossing;
    }

    private void fields(SavedFields saved) {
        phase = Phase.valueOf(saved.text("phase", phase.name()));
        elapsed = saved.number("elapsed", elapsed);
        failure = saved.text("failure", failure);
        isFault = saved.bool("isFault", isFault);
        scripted = saved.bool("scripted", scripted);
    }
}
