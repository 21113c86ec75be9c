package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.observe.NodeObserver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the palette's actions tell a debugger when they fail. */
class ReasonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Type='MoveTo' To='{found}'                       | To is null
            Type='MoveTo' To='4, 1'                          | Its goal is in a wall, or off the level
            Type='MoveTo' To='9, 1'                          | There is no way to its goal
            Type='Flee' From='{found}'                       | It has nowhere to go
            Type='Shoot' At='6, 0'                           | A wall is in the way
            Type='Shoot' At='3, 0' Range='1'                 | Its target is out of range
            Type='Recall' Place='{found}'                    | It remembers nothing that fits
            Type='PlaceObstacle' Obstacle='crate' At='0, 0'  | Someone stands in the way
            Type='RemoveObstacle' Obstacle='crate'           | There is no such obstacle
            Type='KeepSlot'                                  | It is in no squad
            """)
    void anActionSaysWhyItFails(String settings, String reason, @TempDir Path folder) throws IOException {
        Play play = Play.hero(folder, "<Action " + settings + "/>", "");
        List<String> reasons = new ArrayList<>();
        ((LiveSimulation) play.sandbox.simulation()).observers().add(new NodeObserver() {
            @Override
            public void excused(LiveAgent agent, String given) {
                reasons.add(given);
            }
        });

        assertThat(play.finish()).isEqualTo(Status.FAILURE);
        assertThat(reasons).containsExactly(reason);
    }
}
