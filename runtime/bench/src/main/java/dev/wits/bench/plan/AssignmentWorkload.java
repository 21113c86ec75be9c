package dev.wits.bench.plan;

import dev.wits.bench.workload.Workload;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.squad.FormationShape;
import dev.wits.world.squad.FormationSlot;
import dev.wits.world.squad.SlotAssignment;
import dev.wits.world.squad.SlotMethod;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scattered units of seven roles, assigned exactly to as many slots of three kinds. */
public final class AssignmentWorkload implements Workload {
    private static final int ROLES = 7;
    private static final int KINDS = 3;

    private final SlotAssignment assignment;
    private int[] seats = {};

    public AssignmentWorkload(int size) {
        Random random = new Random(1);
        double[][] table = Stream.generate(
                        () -> random.doubles(KINDS, 0, 20).map(Math::rint).toArray())
                .limit(ROLES)
                .toArray(double[][]::new);
        List<FormationSlot> slots = FormationShape.V.offsets(size, 1.5, false, List.of()).stream()
                .map(offset -> new FormationSlot(offset, "", random.nextInt(20)))
                .toList();
        List<Vector2> places = Stream.generate(
                        () -> new Vector2(random.nextDouble(-50, 50), random.nextDouble(-50, 50)))
                .limit(size)
                .toList();
        double[][] scores = random.ints(size, 0, ROLES)
                .mapToObj(role -> IntStream.range(0, size)
                        .mapToDouble(slot -> table[role][slot % KINDS])
                        .toArray())
                .toArray(double[][]::new);
        assignment = new SlotAssignment(slots, places, scores);
    }

    @Override
    public void tick() {
        seats = assignment.solve(SlotMethod.EXACT);
    }

    @Override
    public List<Integer> states() {
        return Arrays.stream(seats).boxed().toList();
    }
}
