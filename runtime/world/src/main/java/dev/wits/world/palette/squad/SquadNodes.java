package dev.wits.world.palette.squad;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.palette.move.PathAction;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResourceAction;
import dev.wits.world.sense.TargetSnapshot;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.squad.SlotAssignment;
import dev.wits.world.squad.SlotMethod;
import dev.wits.world.squad.Squad;
import dev.wits.world.squad.SquadMember;
import dev.wits.world.squad.Squads;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joining squads, and questions about them. */
public final class SquadNodes {
    static final String GROUP = "Squads";

    /** One that the game's physics keeps this near its slot, in metres, is in it and not stuck. */
    private static final double IN_SLOT = 0.5;

    private SquadNodes() {}

    public static Action join(KitSetup setup) {
        setup.explain(
                GROUP, "{Squad}", "Is a member of someone's squad. Fails if they are gone." + ResourceAction.RUNS);
        TargetValue squad = setup.target("Squad", "Its head: a leader, a squad's marker or a commander.");
        return new ResourceAction(
                setup,
                agent -> {
                    Squads squads = setup.state(agent).squads;
                    TrackedBody head = setup.pawnOf(squad, agent);
                    SquadMember member = head == null ? null : squads.join(setup.tracked(agent), head);
                    return membership(squads, member);
                },
                agent -> (in, state, self) ->
                        membership(state.squads, state.squads.rejoin(self, in, state.bodies, state.ranks)));
    }

    private static ResourceAction.Hold membership(Squads squads, @Nullable SquadMember member) {
        if (member == null) {
            return ResourceAction.Hold.LOST;
        }
        BooleanSupplier isMember = () -> member.equals(squads.membership(member.tracked()));
        return new ResourceAction.Hold(isMember, () -> squads.leave(member), (out, ranks) -> {
            if (isMember.getAsBoolean()) {
                member.save(out, ranks);
            }
        });
    }

    public static Action roleScores(KitSetup setup) {
        setup.explain(
                GROUP,
                "for {Slot}: {Roles}",
                "Is one row of its squad's table of who is good in which kind of slot." + ResourceAction.RUNS);
        StringValue slot = setup.name("Slot", "The kind of slot.");
        ListValue roles = setup.list("Roles", "String", "The roles of entities. Any other scores 0.");
        ListValue scores = setup.list("Scores", "Float", "A score for each of those roles.");
        return new ResourceAction(
                setup,
                agent -> {
                    if (roles.size(agent) != scores.size(agent)) {
                        throw new FaultException("Roles and Scores differ in length; give one score for each role");
                    }
                    Map<String, Double> row = new HashMap<>();
                    IntStream.range(0, roles.size(agent))
                            .forEach(i -> row.put(roles.text(agent, i), scores.number(agent, i)));
                    Squad squad = setup.squad(agent);
                    String kind = slot.get(agent);
                    squad.score(kind, row);
                    return row(squad, kind);
                },
                agent -> (in, state, self) -> {
                    Squad squad = state.squads.of(self);
                    squad.restoreScores(in.text("kind"), in);
                    return row(squad, in.text("kind"));
                });
    }

    private static ResourceAction.Hold row(Squad squad, String kind) {
        return new ResourceAction.Hold(
                () -> true,
                () -> squad.score(kind, Map.of()),
                (out, ranks) -> squad.saveScores(kind, out.put("kind", kind)));
    }

    public static BoolValue inPlace(KitSetup setup) {
        setup.explain(GROUP, "within {Within}", "Is true if every member of its squad is at its slot.");
        FloatValue within = setup.amount("Within", 1, "m", "How near is near enough.");
        return agent -> setup.squad(agent).members().stream().allMatch(member -> member.lag() <= within.get(agent));
    }

    public static FloatValue formationFit(KitSetup setup) {
        setup.explain(
                GROUP,
                "how well its squad fills {Slots}",
                "The best total of role scores that its squad can get in some slots, less the penalties of empty ones.");
        SlotSettings list = SlotSettings.of(setup);
        return agent -> {
            Squad squad = setup.squad(agent);
            SlotAssignment assignment =
                    squad.assignment(list.slots(agent, Collections.nCopies(list.countFor(squad, agent), Vector2.NONE)));
            return assignment.total(assignment.solve(SlotMethod.EXACT));
        };
    }

    public static TargetValue slot(KitSetup setup) {
        setup.node().help("Where its squad wants it to stand, or null.");
        return agent -> {
            SquadMember member = setup.state(agent).squads.membership(setup.tracked(agent));
            return member == null ? null : TargetSnapshot.at(agent, member.post());
        };
    }

    public static FloatValue pace(KitSetup setup) {
        setup.node().help("The speed that its squad can keep up with, which is less while they lag.");
        BoolValue slowest = setup.flag("slowest", true, "Go by the slowest member, and not the average.");
        return agent -> setup.squad(agent).pace(slowest.get(agent));
    }

    public static FloatValue strength(KitSetup setup) {
        setup.node().help("How many bodies a squad has, with those of the squads inside it and any leader.");
        TargetValue head = setup.target("head", "The squad's head.");
        return agent -> {
            TrackedBody tracked = setup.pawnOf(head, agent);
            return tracked == null ? 0 : setup.state(agent).squads.strength(tracked);
        };
    }

    public static Action keepSlot(KitSetup setup) {
        setup.explainEndless(
                GROUP,
                "at {Speed}",
                "Walks to wherever its squad wants it, and there faces as the head does. It ends only by failing, with no squad or no way.");
        PathAction pathAction = new PathAction(setup, 3);
        return pathAction.onTick(agent -> {
            TrackedBody self = setup.tracked(agent);
            SquadMember member = setup.state(agent).squads.membership(self);
            if (member == null) {
                return agent.fail("It is in no squad");
            }
            member.speed(pathAction.speed.get(agent));
            Spot post = member.post();
            if (member.lag() <= IN_SLOT) {
                pathAction.follower(agent).rest();
            }
            if (post != null
                    && !post.equals(self.spot())
                    && !pathAction.follower(agent).isAt(post)) {
                return pathAction.chase(agent, post) == Status.FAILURE ? Status.FAILURE : Status.RUNNING;
            }
            pathAction.follower(agent).pause();
            self.turnTo(member.squad().head().body().facing(), agent.deltaTime());
            return Status.RUNNING;
        });
    }
}
