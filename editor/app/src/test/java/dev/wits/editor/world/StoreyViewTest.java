package dev.wits.editor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds.Storey;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoreyViewTest {
    private static final List<Storey> STOREYS = List.of(new Storey(0, 2.5), new Storey(3, 5.5), new Storey(6, 9));

    private static Shape shape(String layer, Long agent, double low, double high) {
        return new Shape(
                Shape.Kind.CIRCLE,
                List.of(0.0, 0.0),
                1,
                "#ffffffff",
                true,
                null,
                agent,
                layer,
                new Shape.Heights(low, high));
    }

    @Test
    void whatReachesTheStoreyShowsAsItIs() {
        List<Shape> shapes = List.of(shape("Paths", null, 0, 6), shape(null, 1L, 2.5, 2.5));
        assertThat(StoreyView.of(shapes, STOREYS, 1, 0)).isEqualTo(shapes);
    }

    @Test
    void ofOtherStoreysOnlyTheLevelShowsDimlyAndWhatIsAboveHidesNothing() {
        List<Shape> shapes =
                List.of(shape("Level", null, 0, 0), shape("Level", null, 6, 6), shape("Sight", null, 0, 0));
        assertThat(StoreyView.of(shapes, STOREYS, 1, 0))
                .extracting(Shape::color)
                .containsExactly("#494c51ff", "#797c7fff");
    }

    @Test
    void bodiesOnOtherStoreysAreHollowAndPointTheWay() {
        List<Shape> seen = StoreyView.of(List.of(shape(null, 1L, 40, 40), shape(null, null, -9, -9)), STOREYS, 1, 0);
        assertThat(seen).noneMatch(Shape::filled).extracting(Shape::agent).containsExactly(1L, null);
        assertThat(seen).extracting(arrowhead -> arrowhead.points().get(1)).containsExactly(-1.2, 1.2);
    }
}
