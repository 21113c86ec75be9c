package dev.wits.world.squad;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.save.Ranks;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who follows whom. */
public final class Squads {
    private final Map<Pawn, Squad> byHead = new LinkedHashMap<>();
    private final Map<Pawn, Member> members = new LinkedHashMap<>();

    /** Returns the squad that a pawn heads, which may be empty. */
    public Squad of(Pawn head) {
        return byHead.computeIfAbsent(head, Squad::new);
    }

    public @Nullable Member membership(Pawn pawn) {
        return members.get(pawn);
    }

    public Collection<Member> members() {
        return Collections.unmodifiableCollection(members.values());
    }

    /** Takes a pawn out of any squad and into a head's. Returns null if that would put a squad inside itself. */
    public @Nullable Member join(Pawn pawn, Pawn head) {
        if (isAtOrAbove(pawn, head)) {
            return null;
        }
        Optional.ofNullable(members.get(pawn)).ifPresent(this::leave);
        Member member = new Member(pawn, of(head));
        members.put(pawn, member);
        member.squad().add(member);
        return member;
    }

    /** Restores what {@link Member#save} wrote. Returns null if the head is not here, or it cannot join. */
    public @Nullable Member rejoin(Pawn pawn, StateReader in, Crowd crowd, Ranks ranks) {
        Pawn head = crowd.restored(in, "head");
        if (head == null || isAtOrAbove(pawn, head) || members.containsKey(pawn)) {
            return null;
        }
        Member member = new Member(pawn, of(head));
        member.restore(in, crowd);
        // Taking a member back is no change, so the version stays.
        member.squad().members.add(member);
        ranks.restore(member.squad().members, member, in.integer("rank"));
        members.put(pawn, member);
        return member;
    }

    /** Saves the squad that a pawn heads, if there is one. Its members and its table are saved by their actions. */
    public void saveSquad(Pawn head, StateWriter out) {
        Optional.ofNullable(byHead.get(head))
                .ifPresent(squad -> out.group("squad").put("version", squad.version));
    }

    public void restoreSquad(Pawn head, StateReader in) {
        if (in.has("squad")) {
            of(head).version = in.group("squad").integer("version");
        }
    }

    private boolean isAtOrAbove(Pawn pawn, Pawn head) {
        for (Pawn above = head; above != null; above = headOver(above)) {
            if (above.equals(pawn)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Pawn headOver(Pawn pawn) {
        Member member = members.get(pawn);
        return member == null ? null : member.squad().head();
    }

    public void leave(Member member) {
        if (members.remove(member.pawn(), member)) {
            member.squad().remove(member);
        }
    }

    public void forget(Pawn gone) {
        Optional.ofNullable(members.get(gone)).ifPresent(this::leave);
        Optional.ofNullable(byHead.remove(gone))
                .ifPresent(squad -> List.copyOf(squad.members()).forEach(this::leave));
    }

    /** Counts the bodies under a head, at any depth, with its own. */
    public int strength(Pawn head) {
        Squad squad = byHead.get(head);
        int bodies = head.isMarker() || head.isGone() ? 0 : 1;
        for (Member member : squad == null ? List.<Member>of() : squad.members) {
            bodies += strength(member.pawn());
        }
        return bodies;
    }

    /** Tells whether anyone but one member has been posted to a place. */
    public boolean isPosted(Spot place, Member except) {
        return members.values().stream().anyMatch(member -> !member.equals(except) && place.equals(member.post()));
    }
}
