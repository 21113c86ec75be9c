package dev.wits.world.palette.squad;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.RunningState;
import dev.wits.world.squad.FormationShape;
import dev.wits.world.squad.FormationSlot;
import dev.wits.world.squad.SlotMethod;
import dev.wits.world.squad.Squad;
import java.util.List;
import java.util.function.Function;

public final class Formation implements Action {
    private final KitSetup setup;
    private final Function<Agent, FormationShape> shape;
    private final StringValue drawing;
    private final FloatValue spacing;
    private final SlotSettings list;
    private final Function<Agent, SlotMethod> method;
    private final StringValue only;
    private final RunningState<Seats> runningState;

    /** Each member's slot, and what that was worked out for. */
    @SuppressWarnings("ArrayRecordComponent") // Seats are never compared.
    private record Seats(List<FormationSlot> slots, int version, int[] byMember) {
        /** A restore may leave members out, or add one, with no change of version. */
        boolean areFor(Squad squad, List<FormationSlot> wanted) {
            return version == squad.version()
                    && byMember.length == squad.members().size()
                    && slots.equals(wanted);
        }

        void save(StateWriter out) {
            out.put("version", version).put("byMember", byMember);
            slots.forEach(slot -> slot.save(out.add("slots")));
        }

        static Seats restore(StateReader in) {
            List<FormationSlot> slots =
                    in.list("slots").stream().map(FormationSlot::restore).toList();
            return new Seats(slots, in.integer("version"), in.integers("byMember"));
        }
    }

    public Formation(KitSetup setup) {
        this.setup = setup.explain(
                SquadNodes.GROUP,
                "{Shape}, {Spacing} apart",
                "Keeps a slot for each member of its squad round itself, and deals them out again after a loss. It never ends.");
        setup.node().endless();
        shape = setup.choice("Shape", FormationShape.LINE, "How the slots are laid out.");
        drawing = setup.text(
                "Marker", "", "For a drawn one, the route of markers. Its first is the head, which faces right.");
        spacing = setup.ranged("Spacing", 1.5, 0, 1000, "m", "The distance between neighbours.");
        list = SlotSettings.of(setup);
        method = setup.choice(
                "Method",
                SlotMethod.EXACT,
                "Exact gives the best total. HardestFirst is greedy, and Rows goes by place alone.");
        only = setup.text(
                "Only", "", "A kind of slot. If given, members in other kinds stay where they were last sent.");
        runningState = new RunningState<>(setup, (seats, out, ranks) -> seats.save(out));
    }

    @Override
    public void start(Agent agent) {
        runningState.put(agent, new Seats(List.of(), -1, new int[0]));
    }

    @Override
    public boolean resume(Agent agent) {
        return runningState.resume(agent, (in, state, self) -> Seats.restore(in));
    }

    @Override
    public Status tick(Agent agent) {
        Squad squad = setup.squad(agent);
        List<FormationSlot> slots = slotsOf(squad, agent);
        Seats seats = runningState.get(agent);
        if (!seats.areFor(squad, slots)) {
            seats = new Seats(slots, squad.version(), squad.assignment(slots).solve(method.apply(agent)));
            runningState.put(agent, seats);
        }
        Ground ground = setup.state(agent).ground;
        if (ground.hasHeights() && ground.narrowest().isBlocked(squad.head().spot())) {
            // Its head is in the air, so the slots stay where they were.
            return Status.RUNNING;
        }
        String moving = only.get(agent);
        for (int i = 0; i < squad.members().size(); i++) {
            FormationSlot slot = slots.get(seats.byMember()[i]);
            if (moving.isEmpty() || moving.equals(slot.kind())) {
                squad.members().get(i).post(squad.placeOf(slot, ground.narrowest()));
            }
        }
        return Status.RUNNING;
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        runningState.take(agent);
    }

    private List<FormationSlot> slotsOf(Squad squad, Agent agent) {
        FormationShape chosen = shape.apply(agent);
        List<Spot> places = chosen == FormationShape.DRAWN ? setup.markers(drawing, agent) : List.of();
        if (chosen == FormationShape.DRAWN && places.isEmpty()) {
            throw new FaultException(
                    "a drawn formation needs markers; lay a route in the scenario, and name it as Marker");
        }
        boolean led = !squad.head().isMarker();
        return list.slots(agent, chosen.offsets(list.countFor(squad, agent), spacing.get(agent), led, places));
    }
}
