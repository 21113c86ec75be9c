package dev.wits.world.squad;

import dev.wits.world.geometry.Vector2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One problem of who takes which slot. There are at least as many slots as units.
 *
 * @param places where each unit stands, in the formation's own axes
 * @param scores for each unit, how good it is in each slot
 */
@SuppressWarnings("ArrayRecordComponent") // Problems are never compared.
public record SlotAssignment(List<FormationSlot> slots, List<Vector2> places, double[][] scores) {
    /** What a metre's walk costs: so little that it only settles ties. */
    private static final double METRE = 1e-4;

    /** Slots whose depths round alike, in metres, make a row. */
    private static final double ROW = 0.5;

    /** Returns each unit's slot. */
    public int[] solve(SlotMethod method) {
        return switch (method) {
            case EXACT -> exact();
            case HARDEST_FIRST -> hardestFirst();
            case ROWS -> byRows();
        };
    }

    /** Returns the scores of those who are seated, less the penalties of the slots that are left empty. */
    public double total(int[] seats) {
        return IntStream.range(0, seats.length)
                        .mapToDouble(unit -> scores[unit][seats[unit]]
                                + slots.get(seats[unit]).penalty())
                        .sum()
                - slots.stream().mapToDouble(FormationSlot::penalty).sum();
    }

    private double gain(int unit, int slot) {
        return scores[unit][slot]
                + slots.get(slot).penalty()
                - METRE * places.get(unit).minus(slots.get(slot).offset()).length();
    }

    private int[] exact() {
        double[][] gains = new double[places.size()][slots.size()];
        for (int unit = 0; unit < gains.length; unit++) {
            for (int slot = 0; slot < slots.size(); slot++) {
                gains[unit][slot] = gain(unit, slot);
            }
        }
        return HungarianAlgorithm.assign(gains);
    }

    private int[] hardestFirst() {
        int[] seats = new int[places.size()];
        List<Integer> waiting = sorted(places.size(), unit -> unit);
        int spare = slots.size() - seats.length;
        for (int slot : sorted(
                slots.size(),
                each -> Arrays.stream(scores).mapToDouble(unit -> unit[each]).sum())) {
            Optional<Integer> best = waiting.stream().max(Comparator.comparingDouble(unit -> gain(unit, slot)));
            if (best.isEmpty() || (spare > 0 && scores[best.get()][slot] <= 0)) {
                spare--;
            } else {
                seats[best.get()] = slot;
                waiting.remove(best.get());
            }
        }
        return seats;
    }

    private int[] byRows() {
        int[] seats = new int[places.size()];
        List<Integer> units = sorted(seats.length, unit -> -places.get(unit).x());
        Map<Long, List<Integer>> rows = sorted(
                        seats.length, slot -> slots.get(slot).offset().y())
                .stream()
                .collect(Collectors.groupingBy(
                        slot -> Math.round(-slots.get(slot).offset().x() / ROW), TreeMap::new, Collectors.toList()));
        int taken = 0;
        for (List<Integer> row : rows.values()) {
            List<Integer> rank = units.subList(taken, taken + row.size());
            rank.sort(Comparator.comparingDouble(unit -> places.get(unit).y()));
            for (int i = 0; i < row.size(); i++) {
                seats[rank.get(i)] = row.get(i);
            }
            taken += row.size();
        }
        return seats;
    }

    private static List<Integer> sorted(int count, IntToDoubleFunction key) {
        double[] keys = IntStream.range(0, count).mapToDouble(key).toArray();
        return IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> keys[i]))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
