package dev.wits.bench.scoring;

import dev.wits.bench.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The picker of prey.wits.xml, in plain Java. */
public final class HandPickers implements Workload {
    private final Soldier[] soldiers;

    public HandPickers(int count) {
        soldiers = IntStream.range(0, count).mapToObj(Soldier::new).toArray(Soldier[]::new);
    }

    @Override
    public void tick() {
        for (Soldier soldier : soldiers) {
            soldier.wander();
        }
        for (Soldier soldier : soldiers) {
            pickFor(soldier);
        }
    }

    private void pickFor(Soldier hunter) {
        Soldier prey = null;
        double best = 0;
        for (Soldier other : soldiers) {
            if (other.side().equals(hunter.side())) {
                continue;
            }
            double x = other.x() - hunter.x();
            double y = other.y() - hunter.y();
            double squared = x * x + y * y;
            if (squared <= 40 * 40) {
                double score = HandUtility.falling(Math.sqrt(squared), 50) * HandUtility.falling(other.health, 120);
                if (score > best) {
                    best = score;
                    prey = other;
                }
            }
        }
        if (prey != null) {
            hunter.hunt(prey);
        }
    }

    @Override
    public List<?> states() {
        return Arrays.stream(soldiers).map(soldier -> soldier.digest).toList();
    }
}
