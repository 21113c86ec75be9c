package dev.wits.world.squad;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who follows whom. */
public final class Squads {
    private final Map<TrackedBody, Squad> byHead = new LinkedHashMap<>();
    private final Map<TrackedBody, SquadMember> members = new LinkedHashMap<>();

    private final boolean hasHeights;

    public Squads(Ground ground) {
        this.hasHeights = ground.hasHeights();
    }

    /** Returns the squad that a tracked body heads, which may be empty. */
    public Squad of(TrackedBody head) {
        return byHead.computeIfAbsent(head, unused -> new Squad(head, hasHeights));
    }

    public @Nullable SquadMember membership(TrackedBody tracked) {
        return members.get(tracked);
    }

    public Collection<SquadMember> members() {
        return Collections.unmodifiableCollection(members.values());
    }

    /** Takes a tracked body out of any squad and into a head's. Returns null if that would put a squad inside itself. */
    public @Nullable SquadMember join(TrackedBody tracked, TrackedBody head) {
        if (isAtOrAbove(tracked, head)) {
            return null;
        }
        Optional.ofNullable(members.get(tracked)).ifPresent(this::leave);
        SquadMember member = new SquadMember(tracked, of(head));
        members.put(tracked, member);
        member.squad().add(member);
        return member;
    }

    /** Restores what {@link SquadMember#save} wrote. Returns null if the head is not here, or it cannot join. */
    public @Nullable SquadMember rejoin(TrackedBody tracked, StateReader in, BodyIndex bodies, SavedOrder ranks) {
        TrackedBody head = bodies.restored(in, "head");
        if (head == null || isAtOrAbove(tracked, head) || members.containsKey(tracked)) {
            return null;
        }
        SquadMember member = new SquadMember(tracked, of(head));
        member.restore(in, bodies);
        // Taking a member back is no change, so the version stays.
        member.squad().members.add(member);
        ranks.restore(member.squad().members, member, in.integer("rank"));
        members.put(tracked, member);
        return member;
    }

    /** Saves the squad that a tracked body heads, if there is one. Its members and its table are saved by their actions. */
    public void saveSquad(TrackedBody head, StateWriter out) {
        Optional.ofNullable(byHead.get(head))
                .ifPresent(squad -> out.group("squad").put("version", squad.version));
    }

    public void restoreSquad(TrackedBody head, StateReader in) {
        if (in.has("squad")) {
            of(head).version = in.group("squad").integer("version");
        }
    }

    private boolean isAtOrAbove(TrackedBody tracked, TrackedBody head) {
        TrackedBody above = head;
        while (!above.equals(tracked) && members.containsKey(above)) {
            above = members.get(above).squad().head();
        }
        return above.equals(tracked);
    }

    public void leave(SquadMember member) {
        if (members.remove(member.tracked(), member)) {
            member.squad().remove(member);
        }
    }

    public void forget(TrackedBody gone) {
        Optional.ofNullable(members.get(gone)).ifPresent(this::leave);
        Optional.ofNullable(byHead.remove(gone))
                .ifPresent(squad -> List.copyOf(squad.members()).forEach(this::leave));
    }

    /** Counts the bodies under a head, at any depth, with its own. */
    public int strength(TrackedBody head) {
        Squad squad = byHead.get(head);
        int bodies = head.isMarker() || head.isGone() ? 0 : 1;
        for (SquadMember member : squad == null ? List.<SquadMember>of() : squad.members) {
            bodies += strength(member.tracked());
        }
        return bodies;
    }

    /** Tells whether anyone but one member has been posted to a place. */
    public boolean isPosted(Spot place, SquadMember except) {
        return members.values().stream().anyMatch(member -> !member.equals(except) && place.equals(member.post()));
    }
}
