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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One body on its way over one link. It belongs to the body and not to the walk that came to the link, so a jump is
 * finished in its time whatever the agent decides meanwhile. Only the game can take the body off it.
 */
public final class Crossing {
    /** A body that is this near a link's end, in metres, is across. */
    private static final double LANDED = 0.5;

    /** For how many seconds after its time a body is still asked to land. */
    private static final double GRACE = 1;

    /** How far from the link's start a body may take off, in metres, as after stepping back for a run. */
    private static final double RUN_UP = 3;

    /** How far the game may move a body off a link, in metres, that still counts as on it. */
    private static final double NUDGE = 0.5;

    private final TrackedBody body;
    private final MeshLink link;

    /** Whether the body keeps its own height, because the link is a grid's. */
    private final boolean isFlat;

    private Phase phase = Phase.WAITING;

    /** Where it took off, which may be a little way from the link's start. */
    private Spot start;

    /** Where it was last asked to be, and where it was just after that. The game's physics may be anywhere between. */
    private Spot asked;

    private Spot left;

    private double elapsed;
    private String failure = "";
    private boolean isFault;

    /** Whether a designer's behaviour is in charge, until that ends. */
    boolean scripted;

    /** Who runs that behaviour. After a restore there is nobody until that one resumes. */
    @Nullable
    LinkHandler handler;

    /** The route of the walk that is waiting for it. After a restore none is until that one resumes. */
    @Nullable
    Route route;

    private enum Phase {
        WAITING,
        FLYING,
        LANDED,
        /** The link was closed before it took off, or the game has moved it away. Its walk plans again. */
        CALLED_OFF
    }

    Crossing(TrackedBody body, MeshLink link, boolean isFlat) {
        this.isFlat = isFlat;
        this.body = body;
        this.link = link;
        this.start = link.from();
        this.asked = start;
        this.left = start;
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
        return isOver() && failure.isEmpty() && !isCalledOff();
    }

    public boolean isCalledOff() {
        return phase == Phase.CALLED_OFF;
    }

    /** Says why it has failed, or gives "". A fault that the game threw between turns is thrown here, for a node to report. */
    public String failure() {
        if (isFault) {
            throw new FaultException(failure);
        }
        return failure;
    }

    /**
     * Sends the body along the link's arc, unless it has gone already or has been taken across some other way. Much may have
     * changed during a behaviour, so this is when the link and the body's place are checked.
     */
    void takeOff(Ground ground) {
        if (phase != Phase.WAITING) {
            return;
        }
        body.follow();
        start = body.spot();
        asked = start;
        left = start;
        if (isAcross()) {
            phase = Phase.LANDED;
        } else if (isByTheLink(ground) && (route == null || route.isNextLinkOpen() || isStranded(ground))) {
            phase = Phase.FLYING;
        } else {
            callOff();
        }
    }

    private void callOff() {
        phase = Phase.CALLED_OFF;
        scripted = false;
        handler = null;
    }

    private boolean isAcross() {
        return isAt(link.to())
                && body.spot().distanceTo(link.to()) < body.spot().distanceTo(link.from());
    }

    private boolean isStranded(Ground ground) {
        return !isAt(link.from()) && ground.narrowest().isBlocked(body.spot());
    }

    /** Tells whether the body is a few steps from the link's start, or part way along it. */
    private boolean isByTheLink(Ground ground) {
        Spot from = raised(link.from());
        if (Arrival.gap(body, from) <= RUN_UP + body.radius()
                && Arrival.isLevelWith(body, from.z())
                && ground.isOpenBetween(body.spot(), from)) {
            return true;
        }
        int parts = 1 + (int) ((link.from().distanceTo(link.to()) + 2 * link.rise()) / NUDGE);
        return IntStream.rangeClosed(0, parts)
                .anyMatch(part ->
                        Arrival.gap(body, raised(link.at((double) part / parts))) <= 2 * NUDGE + body.radius());
    }

    /** Tells whether the game has put the body further from where it was carried than so many seconds of the arc explain. */
    private boolean wasTakenAway(double seconds) {
        body.follow();
        double stride = link.kind() == LinkKind.TELEPORT || link.seconds() == 0
                ? 0
                : link.at(elapsed / link.seconds()).distanceTo(link.at((elapsed + seconds) / link.seconds()));
        double detour = body.spot().distanceTo(raised(left))
                + body.spot().distanceTo(raised(asked))
                - raised(left).distanceTo(raised(asked));
        return detour > 2 * (NUDGE + stride);
    }

    private void carry(Spot place, Locomotion locomotion) {
        asked = raised(place);
        locomotion.carry(body, link.kind(), asked);
        left = body.spot();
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
        if (goOn || isStranded(ground)) {
            takeOff(ground);
        }
    }

    void fail(String reason) {
        failure = failure.isEmpty() ? reason : failure;
    }

    /** Carries a body that is in the air on for so many seconds. */
    void fly(double seconds, Locomotion locomotion, Ground ground) {
        if (wasTakenAway(seconds)) {
            if (isAcross()) {
                phase = Phase.LANDED;
            } else {
                callOff();
            }
            return;
        }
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
                carry(place, locomotion);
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
        carry(end, locomotion);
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
        SavedSpots.put(out, "asked", asked);
        SavedSpots.put(out, "left", left);
        fields(SavedFields.to(out));
    }

    static Crossing restore(StateReader in, TrackedBody body) {
        Crossing crossing = new Crossing(body, MeshLink.restore(in.group("link")), in.bool("isFlat"));
        crossing.start = SavedSpots.one(in, "start");
        crossing.asked = SavedSpots.one(in, "asked");
        crossing.left = SavedSpots.one(in, "left");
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
