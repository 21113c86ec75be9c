package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.squad.Member;
import dev.wits.world.squad.Seating;
import dev.wits.world.squad.SlotMethod;
import dev.wits.world.squad.Squad;
import dev.wits.world.squad.Squads;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joining squads, and questions about them. */
final class Mustering {
    static final String GROUP = "Squads";

    /** One that the game's physics keeps this near its slot, in metres, is in it and not stuck. */
    private static final double IN_SLOT = 0.5;

    private Mustering() {}

    static Action join(Form form) {
        form.explain(GROUP, "{Squad}", "Is a member of someone's squad. Fails if they are gone." + Holding.RUNS);
        TargetValue squad = form.target("Squad", "Its head: a leader, a squad's marker or a commander.");
        return new Holding(
                form,
                agent -> {
                    Squads squads = form.scene(agent).squads;
                    Pawn head = form.pawnOf(squad, agent);
                    Member member = head == null ? null : squads.join(form.pawn(agent), head);
                    return membership(squads, member);
                },
                (agent, scene, self, in) ->
                        membership(scene.squads, scene.squads.rejoin(self, in, scene.crowd, scene.ranks)));
    }

    private static Holding.Hold membership(Squads squads, @Nullable Member member) {
        if (member == null) {
            return Holding.Hold.LOST;
        }
        BooleanSupplier isMember = () -> member.equals(squads.membership(member.pawn()));
        return new Holding.Hold(isMember, () -> squads.leave(member), (out, ranks) -> {
            if (isMember.getAsBoolean()) {
                member.save(out, ranks);
            }
        });
    }

    static Action roleScores(Form form) {
        form.explain(
                GROUP,
                "for {Slot}: {Roles}",
                "Is one row of its squad's table of who is good in which kind of slot." + Holding.RUNS);
        StringValue slot = form.name("Slot", "The kind of slot.");
        ListValue roles = form.list("Roles", "String", "The roles of entities. Any other scores 0.");
        ListValue scores = form.list("Scores", "Float", "A score for each of those roles.");
        return new Holding(
                form,
                agent -> {
                    if (roles.size(agent) != scores.size(agent)) {
                        throw new FaultException("Roles and Scores differ in length; give one score for each role");
                    }
                    Map<String, Double> row = new HashMap<>();
                    IntStream.range(0, roles.size(agent))
                            .forEach(i -> row.put(roles.text(agent, i), scores.number(agent, i)));
                    Squad squad = form.squad(agent);
                    String kind = slot.get(agent);
                    squad.score(kind, row);
                    return row(squad, kind);
                },
                (agent, scene, self, in) -> {
                    Squad squad = scene.squads.of(self);
                    squad.restoreScores(in.text("kind"), in);
                    return row(squad, in.text("kind"));
                });
    }

    private static Holding.Hold row(Squad squad, String kind) {
        return new Holding.Hold(
                () -> true,
                () -> squad.score(kind, Map.of()),
                (out, ranks) -> squad.saveScores(kind, out.put("kind", kind)));
    }

    static BoolValue inPlace(Form form) {
        form.explain(GROUP, "within {Within}", "Is true if every member of its squad is at its slot.");
        FloatValue within = form.amount("Within", 1, "m", "How near is near enough.");
        return agent -> form.squad(agent).members().stream().allMatch(member -> member.lag() <= within.get(agent));
    }

    static FloatValue formationFit(Form form) {
        form.explain(
                GROUP,
                "how well its squad fills {Slots}",
                "The best total of role scores that its squad can get in some slots, less the penalties of empty ones.");
        SlotList list = SlotList.of(form);
        return agent -> {
            Squad squad = form.squad(agent);
            Seating seating =
                    squad.seating(list.slots(agent, Collections.nCopies(list.countFor(squad, agent), Arrow.NONE)));
            return seating.total(seating.solve(SlotMethod.EXACT));
        };
    }

    static TargetValue slot(Form form) {
        form.node().help("Where its squad wants it to stand, or null.");
        return agent -> {
            Member member = form.scene(agent).squads.membership(form.pawn(agent));
            return member == null ? null : Place.of(member.post());
        };
    }

    static FloatValue pace(Form form) {
        form.node().help("The speed that its squad can keep up with, which is less while they lag.");
        BoolValue slowest = form.flag("slowest", true, "Go by the slowest member, and not the average.");
        return agent -> form.squad(agent).pace(slowest.get(agent));
    }

    static FloatValue strength(Form form) {
        form.node().help("How many bodies a squad has, with those of the squads inside it and any leader.");
        TargetValue head = form.target("head", "The squad's head.");
        return agent -> {
            Pawn pawn = form.pawnOf(head, agent);
            return pawn == null ? 0 : form.scene(agent).squads.strength(pawn);
        };
    }

    static Action keepSlot(Form form) {
        form.explain(
                GROUP,
                "at {Speed}",
                "Walks to wherever its squad wants it, and there faces as the head does. It ends only by failing, with no squad or no way.");
        Walking walking = new Walking(form, 3);
        return walking.onTick(agent -> {
            Pawn self = form.pawn(agent);
            Member member = form.scene(agent).squads.membership(self);
            if (member == null) {
                return agent.fail("It is in no squad");
            }
            member.speed(walking.speed.get(agent));
            Spot post = member.post();
            if (member.lag() <= IN_SLOT) {
                walking.walk(agent).rest();
            }
            if (post != null && !post.equals(self.spot())) {
                return walking.chase(agent, post) == Status.FAILURE ? Status.FAILURE : Status.RUNNING;
            }
            self.turnTo(member.squad().head().body().facing(), agent.deltaTime());
            return Status.RUNNING;
        });
    }
}
