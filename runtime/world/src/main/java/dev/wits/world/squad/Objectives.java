package dev.wits.world.squad;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The objectives that are open, and how squads fill them. */
public final class Objectives {
    private final List<Objective> open = new ArrayList<>();

    /** Something for squads to do, at the place of the one who offers it. */
    public static final class Objective {
        private final TrackedBody owner;
        private String side = "";
        private double priority;
        private double capacity;

        private Objective(TrackedBody owner) {
            this.owner = owner;
        }

        /** Sets who it is for ("" is anyone), and how many bodies it takes. */
        public void set(String forSide, double newPriority, double bodies) {
            side = forSide;
            priority = newPriority;
            capacity = bodies;
        }
    }

    public Objective open(TrackedBody owner) {
        open.add(new Objective(owner));
        return open.get(open.size() - 1);
    }

    public void save(Objective objective, StateWriter out, SavedOrder ranks) {
        out.put("side", objective.side).put("priority", objective.priority).put("capacity", objective.capacity);
        out.put("rank", ranks.of(open, objective));
    }

    public Objective restore(TrackedBody owner, StateReader in, SavedOrder ranks) {
        Objective objective = new Objective(owner);
        objective.set(in.text("side"), in.number("priority"), in.number("capacity"));
        ranks.restore(open, objective, in.integer("rank"));
        open.add(objective);
        return objective;
    }

    public void close(Objective objective) {
        open.remove(objective);
    }

    /**
     * Pours a commander's squads into the objectives, highest priority first, and returns those whose orders have
     * changed. An objective keeps the squads that it has, and then takes the nearest that fit.
     */
    public List<SquadMember> deploy(Squad command, Squads squads) {
        List<SquadMember> free = command.members().stream()
                .filter(member -> squads.strength(member.tracked()) > 0)
                .collect(Collectors.toCollection(ArrayList::new));
        Map<SquadMember, TrackedBody> orders = new HashMap<>();
        List<Objective> ranked = open.stream()
                .filter(objective -> objective.side.isEmpty()
                        || objective.side.equals(command.head().side()))
                .sorted(Comparator.comparingDouble(objective -> -objective.priority))
                .toList();
        for (Objective objective : ranked) {
            free.sort(Comparator.comparing((SquadMember member) -> !objective.owner.equals(member.order))
                    .thenComparingDouble(member -> member.tracked().spot().distanceTo(objective.owner.spot())));
            double room = objective.capacity;
            for (SquadMember member : free) {
                int strength = squads.strength(member.tracked());
                if (strength <= room) {
                    room -= strength;
                    orders.put(member, objective.owner);
                }
            }
            free.removeIf(orders::containsKey);
        }
        List<SquadMember> changed = command.members().stream()
                .filter(member -> member.hasLapsedOrder || !Objects.equals(member.order, orders.get(member)))
                .toList();
        for (SquadMember member : changed) {
            member.order = orders.get(member);
            member.hasLapsedOrder = false;
        }
        return changed;
    }
}
