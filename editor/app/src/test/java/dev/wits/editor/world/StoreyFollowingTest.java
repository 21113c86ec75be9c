package dev.wits.editor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.WindowTest;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.protocol.message.WorldBounds.Storey;
import dev.wits.protocol.message.WorldDrawing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class StoreyFollowingTest extends WindowTest {
    private static final WorldBounds VIEW =
            new WorldBounds(0, 0, 9, 9, List.of(new Storey(0, 2.5), new Storey(3, 5.5), new Storey(6, 9)));

    /** Agent 1 is at a height, and agent 2 on the ground. */
    private static ShownGame game(long followed, double height) {
        WorldDrawing drawing = new WorldDrawing(VIEW, List.of(body(2, 0), body(1, height)), List.of());
        GameSnapshot snapshot = GameSnapshot.NONE.after(new Report.Frame(1, 1, followed, drawing, List.of()));
        return new ShownGame(snapshot, new AgentInfo(followed, "a", "T"), AgentState.UNKNOWN, true);
    }

    private static Shape body(long agent, double height) {
        Shape.Heights heights = new Shape.Heights(height, height);
        return new Shape(Shape.Kind.CIRCLE, List.of(1.0, 1.0), 1, "#ffffffff", true, null, agent, null, heights);
    }

    @Test
    void itKeepsToTheFollowedAgentUntilAStoreyIsChosenAndAgainWhenAnotherIsFollowed() throws Exception {
        robot.open(folder);
        List<String> shown = new ArrayList<>();
        robot.interact(() -> {
            WorldMap map = new WorldMap(robot.bench().theme(), "map") {
                @Override
                protected Optional<Runnable> actionAt(Point2D pixel) {
                    return Optional.empty();
                }
            };
            List<Runnable> steps = List.of(
                    () -> map.show(game(1, 3), List.of(), ""),
                    () -> map.show(game(1, 6), List.of(), ""),
                    ((Button) map.lookup("#map-storey-down"))::fire,
                    () -> map.show(game(1, 0), List.of(), ""),
                    ((Button) map.lookup("#map-storey-follow"))::fire,
                    ((Button) map.lookup("#map-storey-up"))::fire,
                    () -> map.show(game(2, 6), List.of(), ""));
            for (Runnable step : steps) {
                step.run();
                shown.add(((Label) map.lookup("#map-storey")).getText().replaceAll("Storey | of 3", ""));
            }
        });
        assertThat(shown).containsExactly("2", "3", "2", "2", "1", "2", "1");
    }
}
