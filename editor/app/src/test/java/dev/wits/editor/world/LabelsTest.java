package dev.wits.editor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.paint.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LabelsTest {
    @Test
    void crowdedLabelsStayInTheRoomAndOffEachOther() {
        Box room = new Box(0, 0, 200, 120);
        Labels labels = new Labels(room);
        Random random = new Random(1);
        Box first = new Box(80, 50, 40, 13);
        List<Box> placed = new ArrayList<>(List.of(labels.place(first).orElseThrow()));

        for (int i = 0; i < 60; i++) {
            labels.place(new Box(random.nextInt(220) - 30, random.nextInt(130) - 10, 40, 13))
                    .ifPresent(box -> {
                        assertThat(placed).noneMatch(box::intersects);
                        assertThat(room.union(box)).isEqualTo(room);
                        placed.add(box);
                    });
        }

        assertThat(placed).startsWith(first).hasSizeGreaterThan(12);
    }
}
