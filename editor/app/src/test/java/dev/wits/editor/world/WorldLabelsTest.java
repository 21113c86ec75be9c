package dev.wits.editor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.editor.world.WorldLabels.Tag;
import dev.wits.protocol.message.Decision.Candidate;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldLabelsTest {
    private static final Box STRIP = new Box(600, 8, 88, 300);

    private final List<Shape> shapes = new ArrayList<>();
    private final Map<Long, String> names = new HashMap<>();
    private final Map<Long, String> activities = new HashMap<>();

    private void agent(double x, double y, String activity) {
        long id = shapes.size();
        Shape.Body body = new Shape.Body(id, 0.0, 0.5);
        shapes.add(
                new Shape(Shape.Kind.CIRCLE, List.of(x, y), 0.4, "#58a6ffff", true, null, id, null, null, body, null));
        names.put(id, "agent-" + id);
        activities.put(id, activity);
    }

    /** Follows agent-0 in a square world, checks that no label covers anything, and returns their texts. */
    private List<String> labels(double side, List<Choice> candidates) {
        WorldProjection projection = WorldProjection.fitting(new WorldBounds(0, 0, side, side), 700, 640);
        Cast cast = new Cast(names, activities, 0L, null);
        List<DrawnBody> bodies = DrawnBody.allIn(shapes, projection);
        List<Tag> tags = WorldLabels.of(
                new WorldFrame.Order(shapes, cast, candidates, List.of(STRIP), projection, 1, ColorTheme.DARK),
                bodies,
                Set.of());
        List<Box> taken = new ArrayList<>(List.of(STRIP));
        bodies.forEach(body -> taken.add(body.box()));
        for (Tag tag : tags) {
            assertThat(taken.stream().filter(tag.box()::intersects))
                    .as("under %s", tag.text())
                    .isEmpty();
            taken.add(tag.box());
        }
        return tags.stream().map(Tag::text).toList();
    }

    @Test
    void eachOfAHuddleSaysWhatItDoesOrElseItsName() {
        agent(10, 10, "Engage");
        agent(11, 10, "Retreat");
        agent(10, 11, "Patrol");
        agent(11, 11, "");
        assertThat(labels(28, List.of())).containsExactly("agent-0 · Engage", "Retreat", "Patrol", "agent-3");
    }

    @Test
    void aThingAmongCharactersHasItsNameAndADotAmongDotsSaysWhatItDoes() {
        Shape fridge = new Shape(Shape.Kind.CIRCLE, List.of(5.0, 5.0), 0.4, "#ffffffff", true, null, 9L, null, null);
        shapes.add(fridge);
        names.put(9L, "fridge");
        activities.put(9L, "Offer");
        assertThat(labels(28, List.of())).containsExactly("Offer");
        agent(10, 10, "Eat");
        assertThat(labels(28, List.of())).containsExactly("Eat", "fridge");
    }

    @Test
    void aCrowdKeepsTheFollowedOnesLabelAndThoseOfWhatFewDo() {
        Random random = new Random(1);
        agent(50, 50, "Chase");
        for (int i = 0; i < 998; i++) {
            agent(30 + 40 * random.nextDouble(), 30 + 40 * random.nextDouble(), "Chase");
        }
        agent(10, 10, "Hide");
        assertThat(labels(100, List.of())).containsExactly("agent-0 · Chase", "Chase", "Chase", "Hide");
    }

    @Test
    void scoresAreWrittenOnlyAsFarAsTheyTellCandidatesApart() {
        assertThat(labels(28, candidates(1, 1, 1))).isEmpty();
        assertThat(labels(28, candidates(0.9, 0.5, 0.5, 0.1))).containsExactly("0.90", "0.50", "0.10");
    }

    private static List<Choice> candidates(double... scores) {
        return IntStream.range(0, scores.length)
                .mapToObj(i -> new Choice(
                        null, new Candidate("c" + i, 4 + 4 * i, 20, null), scores[i], 0, i == 0, null, null, List.of()))
                .toList();
    }
}
