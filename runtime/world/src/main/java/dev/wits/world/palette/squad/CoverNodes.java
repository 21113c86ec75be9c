package dev.wits.world.palette.squad;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResumableAction;
import dev.wits.world.squad.Squad;
import dev.wits.world.squad.SquadMember;
import dev.wits.world.state.KitState;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Moving a squad from cover to cover. */
public record CoverNodes(KitSetup setup, StringValue marker) {
    private static final String MARKER_HELP = "The name that the markers of cover share.";

    /** In metres: how near its cover counts as there, and how much nearer the goal the next must be. */
    private static final double THERE = 0.7;

    private static final double GAIN = 1;

    private CoverNodes(KitSetup setup) {
        this(setup, setup.text("Marker", "cover", MARKER_HELP));
    }

    public static Action spreadOut(KitSetup setup) {
        setup.explainInstant(
                SquadNodes.GROUP,
                "to {Marker} within {Radius}",
                "Sends each member of its squad to the nearest free marker. Fails if there is none for anyone.");
        CoverNodes coverNodes = new CoverNodes(setup);
        FloatValue radius = setup.amount("Radius", 8, "m", "How far from the head they may be.");
        StringValue role = setup.text("Role", "", "Only members with this role are sent; all if left out.");
        return agent -> {
            Squad squad = setup.squad(agent);
            boolean any = false;
            for (SquadMember member : squad.members()) {
                Optional<Spot> cover = coverNodes
                        .freeCover(agent, member)
                        .filter(place ->
                                coverNodes.apart(agent, place, squad.head().spot()) <= radius.get(agent))
                        .min(Comparator.comparingDouble(member.tracked().spot()::distanceTo))
                        .filter(unused -> role.get(agent).isEmpty()
                                || role.get(agent)
                                        .equals(member.tracked().body().role()));
                cover.ifPresent(member::post);
                any |= cover.isPresent();
            }
            return any ? Status.SUCCESS : agent.fail("It found cover for none of its members");
        };
    }

    public static ResumableAction leapfrog(KitSetup setup) {
        setup.explain(
                SquadNodes.GROUP,
                "to {To} by {Marker}",
                "Sends the rearmost member to the next free cover in range of the rest, again and again. Succeeds when no cover is nearer the goal.");
        TargetValue to = setup.target("To", "Where they are making for.");
        CoverNodes coverNodes = new CoverNodes(setup);
        FloatValue range = setup.amount("Range", 9, "m", "How far from another member the next cover may be.");
        FloatValue patience = setup.duration("Patience", 4, "How long they wait for the one who is moving.");
        FloatKey waited = setup.node().floatState();
        return agent -> {
            Spot goal = KitSetup.spotOf(to, agent);
            Squad squad = setup.squad(agent);
            if (goal == null || squad.members().isEmpty()) {
                return agent.fail(goal == null ? "To is null" : "Its squad is empty");
            }
            if (!KitSetup.advance(waited, patience.get(agent), agent)
                    && squad.members().stream().anyMatch(member -> member.lag() > THERE)) {
                return Status.RUNNING;
            }
            waited.set(agent, 0);
            return coverNodes.bound(agent, squad, goal, range.get(agent)) ? Status.RUNNING : Status.SUCCESS;
        };
    }

    /** Sends the rearmost past the foremost if it can, and else at least forward. Returns whether it had anywhere to go. */
    private boolean bound(Agent agent, Squad squad, Spot goal, double range) {
        Comparator<SquadMember> byDistance = Comparator.comparingDouble(member -> apart(agent, standOf(member), goal));
        SquadMember rear = Collections.max(squad.members(), byDistance);
        double front = apart(agent, standOf(Collections.min(squad.members(), byDistance)), goal);
        List<Spot> ahead = freeCover(agent, rear)
                .filter(place -> apart(agent, place, goal) < apart(agent, standOf(rear), goal) - GAIN)
                .filter(place -> squad.members().stream()
                        .anyMatch(
                                other -> (!other.equals(rear) || squad.members().size() == 1)
                                        && apart(agent, standOf(other), place) <= range))
                .sorted(Comparator.comparingDouble(place -> apart(agent, goal, place)))
                .toList();
        Optional<Spot> next = ahead.stream()
                .filter(place -> apart(agent, place, goal) < front - GAIN)
                .reduce((nearer, further) -> further)
                .or(() -> ahead.stream().findFirst());
        next.ifPresent(place -> {
            rear.post(place);
            if (squad.head().isMarker()) {
                if (setup.state(agent).ground.hasHeights()) {
                    squad.head().teleportTo(place);
                } else {
                    squad.head().jumpTo(place);
                }
                squad.head().face(goal, Double.MAX_VALUE);
            }
        });
        return next.isPresent();
    }

    /** On a grid, markers are on the ground whatever height bodies are at. */
    private double apart(Agent agent, Spot one, Spot other) {
        return setup.state(agent).ground.hasHeights() ? one.distanceTo(other) : one.groundDistanceTo(other);
    }

    private static Spot standOf(SquadMember member) {
        return Objects.requireNonNullElse(member.post(), member.tracked().spot());
    }

    private Stream<Spot> freeCover(Agent agent, SquadMember member) {
        KitState state = setup.state(agent);
        return state.markers.named(marker.get(agent)).stream()
                .filter(place -> !state.squads.isPosted(place, member)
                        && state.slotSearch.isFreeFor(place, member.tracked().entity())
                        && state.pathService.mayReach(member.tracked(), place));
    }
}
