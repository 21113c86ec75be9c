package dev.wits.world.palette;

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
import dev.wits.world.squad.FormationShape;
import dev.wits.world.squad.Slot;
import dev.wits.world.squad.SlotMethod;
import dev.wits.world.squad.Squad;
import java.util.List;
import java.util.function.Function;

final class Formation implements Action {
    private final Form form;
    private final Function<Agent, FormationShape> shape;
    private final StringValue drawing;
    private final FloatValue spacing;
    private final SlotList list;
    private final Function<Agent, SlotMethod> method;
    private final StringValue only;
    private final Held<Seats> held;

    /** Each member's slot, and what that was worked out for. */
    @SuppressWarnings("ArrayRecordComponent") // Seats are never compared.
    private record Seats(List<Slot> slots, int version, int[] byMember) {
        /** A restore may leave members out, or add one, with no change of version. */
        boolean areFor(Squad squad, List<Slot> wanted) {
            return version == squad.version()
                    && byMember.length == squad.members().size()
                    && slots.equals(wanted);
        }

        void save(StateWriter out) {
            out.put("version", version).put("byMember", byMember);
            slots.forEach(slot -> slot.save(out.add("slots")));
        }

        static Seats restore(StateReader in) {
            List<Slot> slots = in.list("slots").stream().map(Slot::restore).toList();
            return new Seats(slots, in.integer("version"), in.integers("byMember"));
        }
    }

    Formation(Form form) {
        this.form = form.explain(
                Mustering.GROUP,
                "{Shape}, {Spacing} apart",
                "Keeps a slot for each member of its squad round itself, and deals them out again after a loss. It never ends.");
        shape = form.choice("Shape", FormationShape.LINE, "How the slots are laid out.");
        drawing = form.text(
                "Marker", "", "For a drawn one, the route of markers. Its first is the head, which faces right.");
        spacing = form.ranged("Spacing", 1.5, 0, 1000, "m", "The distance between neighbours.");
        list = SlotList.of(form);
        method = form.choice(
                "Method",
                SlotMethod.EXACT,
                "Exact gives the best total. HardestFirst is greedy, and Rows goes by place alone.");
        only = form.text(
                "Only", "", "A kind of slot. If given, members in other kinds stay where they were last sent.");
        held = new Held<>(form, (seats, out, ranks) -> seats.save(out));
    }

    @Override
    public void start(Agent agent) {
        held.put(agent, new Seats(List.of(), -1, new int[0]));
    }

    @Override
    public boolean resume(Agent agent) {
        return held.resume(agent, (in, scene, self) -> Seats.restore(in));
    }

    @Override
    public Status tick(Agent agent) {
        Squad squad = form.squad(agent);
        List<Slot> slots = slotsOf(squad, agent);
        Seats seats = held.get(agent);
        if (!seats.areFor(squad, slots)) {
            seats = new Seats(slots, squad.version(), squad.seating(slots).solve(method.apply(agent)));
            held.put(agent, seats);
        }
        String moving = only.get(agent);
        for (int i = 0; i < squad.members().size(); i++) {
            Slot slot = slots.get(seats.byMember()[i]);
            if (moving.isEmpty() || moving.equals(slot.kind())) {
                squad.members().get(i).post(squad.placeOf(slot, form.ground(agent)));
            }
        }
        return Status.RUNNING;
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        held.take(agent);
    }

    private List<Slot> slotsOf(Squad squad, Agent agent) {
        FormationShape chosen = shape.apply(agent);
        List<Spot> places = chosen == FormationShape.DRAWN ? form.markers(drawing, agent) : List.of();
        if (chosen == FormationShape.DRAWN && places.isEmpty()) {
            throw new FaultException(
                    "a drawn formation needs markers; lay a route in the scenario, and name it as Marker");
        }
        boolean led = !squad.head().isMarker();
        return list.slots(agent, chosen.offsets(list.countFor(squad, agent), spacing.get(agent), led, places));
    }
}
