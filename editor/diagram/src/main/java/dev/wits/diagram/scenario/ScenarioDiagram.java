package dev.wits.diagram.scenario;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Look;
import dev.wits.diagram.paint.Ruler;
import dev.wits.program.catalogue.Steps;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scenario on its level.
 *
 * @param tokens markers, and then the entities that lie over them
 * @param routes the markers of each name, in order
 */
public record ScenarioDiagram(Ground ground, List<Token> tokens, List<List<Token>> routes, List<Caption> captions)
        implements Diagram {
    public static final ScenarioDiagram EMPTY = new ScenarioDiagram(Ground.OPEN, List.of(), List.of(), List.of());

    /** How many cells of an open world are shown to begin with, each way. */
    private static final int CLEARING = 16;

    /** Lays a scenario out, however broken it is. */
    public static ScenarioDiagram of(Element scenario, Ground ground, Ruler ruler) {
        Tokens maker = new Tokens(ground);
        List<Token> entities = scenario.children(Steps.SCENARIO_ENTITY).stream()
                .map(maker::entity)
                .toList();
        List<List<Token>> routes = scenario.children(Steps.MARKER).stream()
                .collect(Collectors.groupingBy(marker -> marker.value("Name"), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(maker::route)
                .toList();
        List<Token> tokens = Stream.concat(routes.stream().flatMap(List::stream), entities.stream())
                .toList();
        Captions placer = new Captions(tokens, ruler);
        List<Caption> captions = Stream.concat(
                        entities.stream(), routes.stream().flatMap(ScenarioDiagram::captioned))
                .map(placer::add)
                .toList();
        return new ScenarioDiagram(ground, tokens, routes, captions);
    }

    /** A route is named once, where it starts. */
    private static Stream<Token> captioned(List<Token> route) {
        return route.stream().filter(marker -> marker.equals(route.get(0)) || marker.isMisplaced());
    }

    @Override
    public List<Token> pieces() {
        return tokens;
    }

    public Optional<Token> tokenOf(Element element) {
        return pieceOf(element).map(Token.class::cast);
    }

    /** Returns what stands in a wall or off the level. */
    public List<Token> misplaced() {
        return tokens.stream().filter(Token::isMisplaced).toList();
    }

    /** Returns the box around the level, or around the first cells of an open world. */
    Box floor() {
        return ground.hasEdges()
                ? Ground.boxOf(0, 0, ground.width() - 1, ground.height() - 1)
                : Ground.boxOf(0, 0, CLEARING, CLEARING);
    }

    /** Captions are left out, or the view would shift whenever one near the edge changed. */
    @Override
    public Box bounds() {
        return tokens.stream().map(Token::box).reduce(floor(), Box::union);
    }

    @Override
    public void paint(Brush brush, Function<Element, Look> looks, Box view, double scale) {
        new ScenarioPainter(brush, looks, view, scale).paint(this);
    }

    @Override
    public void sketch(Brush brush) {
        ground.paintWalls(brush, floor(), 100 / Math.max(floor().width(), floor().height()));
    }
}
