package dev.wits.diagram.scenario;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.program.catalogue.TestSteps;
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
public record ScenarioDiagram(
        MapBackground ground,
        List<MapRegion> regions,
        List<MapToken> tokens,
        List<List<MapToken>> routes,
        List<TokenCaption> captions)
        implements Diagram {
    public static final ScenarioDiagram EMPTY =
            new ScenarioDiagram(MapBackground.OPEN, List.of(), List.of(), List.of(), List.of());

    /** How many cells of an open world are shown to begin with, each way. */
    private static final int CLEARING = 16;

    /** Lays a scenario out, however broken it is. */
    public static ScenarioDiagram of(Element scenario, MapBackground ground) {
        MapTokens maker = new MapTokens(ground);
        List<MapToken> entities = scenario.children(TestSteps.SCENARIO_ENTITY).stream()
                .map(maker::entity)
                .toList();
        List<List<MapToken>> routes = scenario.children(TestSteps.MARKER).stream()
                .collect(Collectors.groupingBy(marker -> marker.value("Name"), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(maker::route)
                .toList();
        List<MapToken> tokens = Stream.concat(routes.stream().flatMap(List::stream), entities.stream())
                .toList();
        CaptionPlacer placer = new CaptionPlacer(tokens);
        List<TokenCaption> captions = Stream.concat(
                        entities.stream(), routes.stream().flatMap(ScenarioDiagram::captioned))
                .map(placer::add)
                .toList();
        List<MapRegion> regions = scenario.children(TestSteps.REGION).stream()
                .map(region -> MapRegion.of(region, ground.space()))
                .toList();
        return new ScenarioDiagram(ground, regions, tokens, routes, captions);
    }

    /** A route is named once, where it starts. */
    private static Stream<MapToken> captioned(List<MapToken> route) {
        return route.stream().filter(marker -> marker.equals(route.get(0)) || marker.isMisplaced());
    }

    @Override
    public List<DiagramItem> pieces() {
        return Stream.<DiagramItem>concat(regions.stream(), tokens.stream()).toList();
    }

    /** Returns the regions of the storey on show. */
    public Stream<MapRegion> shownRegions() {
        return regions.stream().filter(region -> ground.shows(region.bottom(), region.top()));
    }

    @Override
    public Optional<DiagramItem> pieceAt(double x, double y) {
        return Stream.<DiagramItem>concat(shownRegions(), tokens.stream())
                .filter(piece -> piece.covers(x, y))
                .reduce((under, over) -> over);
    }

    public Optional<MapRegion> regionOf(Element element) {
        return regions.stream()
                .filter(region -> region.element().equals(element))
                .findFirst();
    }

    public Optional<MapToken> tokenOf(Element element) {
        return tokens.stream().filter(token -> token.element().equals(element)).findFirst();
    }

    /** Returns what stands in a wall or off the level. */
    public List<MapToken> misplaced() {
        return tokens.stream().filter(MapToken::isMisplaced).toList();
    }

    /** Returns the box around the level, or around the first cells of an open world. */
    Box floor() {
        return ground.hasEdges() ? ground.extent() : MapBackground.boxOf(0, 0, CLEARING, CLEARING);
    }

    /** Captions are left out, or the view would shift whenever one near the edge changed. */
    @Override
    public Box bounds() {
        return Stream.concat(
                        tokens.stream().map(MapToken::box), regions.stream().map(MapRegion::whole))
                .reduce(floor(), Box::union);
    }

    @Override
    public void paint(Brush brush, Function<Element, ItemAppearance> looks, Box view, double scale) {
        new ScenarioPainter(ground, brush, looks, view, scale).paint(this);
    }

    @Override
    public void sketch(Brush brush) {
        ground.paintWalls(brush, floor(), 100 / Math.max(floor().width(), floor().height()));
    }
}
