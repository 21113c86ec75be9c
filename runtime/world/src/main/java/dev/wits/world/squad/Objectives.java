package dev.wits.world.squad;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.save.Ranks;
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
        private final Pawn owner;
        private String side = "";
        private double priority;
        private double capacity;

        private Objective(Pawn owner) {
            this.owner = owner;
        }

        /** Sets who it is for ("" is anyone), and how many bodies it takes. */
        public void set(String forSide, double newPriority, double bodies) {
            side = forSide;
            priority = newPriority;
            capacity = bodies;
        }
    }

    public Objective open(Pawn owner) {
        open.add(new Objective(owner));
        return open.get(open.size() - 1);
    }

    public void save(Objective objective, StateWriter out, Ranks ranks) {
        out.put("side", objective.side).put("priority", objective.priority).put("capacity", objective.capacity);
        out.put("rank", ranks.of(open, objective));
    }

    public Objective restore(Pawn owner, StateReader in, Ranks ranks) {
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
    public List<Member> deploy(Squad command, Squads squads) {
        List<Member> free = command.members().stream()
                .filter(member -> squads.strength(member.pawn()) > 0)
                .collect(Collectors.toCollection(ArrayList::new));
        Map<Member, Pawn> orders = new HashMap<>();
        List<Objective> ranked = open.stream()
                .filter(objective -> objective.side.isEmpty()
                        || objective.side.equals(command.head().side()))
                .sorted(Comparator.comparingDouble(objective -> -objective.priority))
                .toList();
        for (Objective objective : ranked) {
            free.sort(Comparator.comparing((Member member) -> !objective.owner.equals(member.order))
                    .thenComparingDouble(member -> member.pawn().spot().distanceTo(objective.owner.spot())));
            double room = objective.capacity;
            for (Member member : free) {
                int strength = squads.strength(member.pawn());
                if (strength <= room) {
                    room -= strength;
                    orders.put(member, objective.owner);
                }
            }
            free.removeIf(orders::containsKey);
        }
        List<Member> changed = command.members().stream()
                .filter(member -> member.hasLapsedOrder || !Objects.equals(member.order, orders.get(member)))
                .toList();
        for (Member member : changed) {
            member.order = orders.get(member);
            member.hasLapsedOrder = false;
        }
        return changed;
    }
}
