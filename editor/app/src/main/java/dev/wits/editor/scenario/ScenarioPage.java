package dev.wits.editor.scenario;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.scenario.MapRegion;
import dev.wits.diagram.scenario.MapToken;
import dev.wits.diagram.scenario.ScenarioDiagram;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.world.StoreyChooser;
import dev.wits.level.MovingAiMap;
import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.scenario.LevelCell;
import dev.wits.workspace.scenario.LevelEdits;
import dev.wits.workspace.scenario.LevelFiles;
import dev.wits.workspace.scenario.LevelPlace;
import dev.wits.workspace.scenario.LevelSource;
import dev.wits.workspace.scenario.ScenarioPalette;
import dev.wits.workspace.scenario.UnusableLevel;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A scenario on its level, with the tools that paint it. */
public final class ScenarioPage extends GraphPage<ScenarioDiagram> {
    /** How near a dot a click must come, in pixels, when the level is too far off for tokens to be drawn. */
    private static final double DOT_REACH = 6;

    final ActiveTool hand;
    final RegionEditor regions;
    private final StoreyChooser storeys;
    private final ToolStrip tools;
    private final LevelNotice notice;
    private final HintLine hints;
    private final StartingValues startingValues;
    private final RoutePanel routePanel;
    private @Nullable LevelSource source;
    private Optional<Address> lastPicked = Optional.empty();
    private List<Integer> levelSize = List.of();

    ScenarioPage(Element scenario, Workbench bench, ScenarioCommands commands) {
        super(scenario, bench, ScenarioDiagram.EMPTY);
        regions = new RegionEditor(this, session);
        hand = new ActiveTool(this, this::showHand);
        storeys = new StoreyChooser("scenario", "the selection", canvas()::repaint);
        canvas().addEventHandler(KeyEvent.KEY_PRESSED, storeys::pressed);
        tools = new ToolStrip(this, commands, storeys);
        notice = new LevelNotice(commands);
        hints = new HintLine(this, bench);
        startingValues = new StartingValues(bench);
        routePanel = new RoutePanel(commands);
        node().setTop(new VBox(tools, notice.banner()));
        node().setBottom(hints);
    }

    private Optional<LevelGround> ground() {
        return diagram().ground() instanceof LevelGround ground ? Optional.of(ground) : Optional.empty();
    }

    private Optional<SourcedGround> anyGround() {
        return diagram().ground() instanceof SourcedGround ground ? Optional.of(ground) : Optional.empty();
    }

    /** Tells whether the scenario names a mesh that is there, baked or not. */
    boolean hasMesh() {
        return source != null && source.mesh().isPresent();
    }

    /** Tells whether the level on show is no longer the scenario's. */
    boolean isReading() {
        return !anyGround().map(SourcedGround::source).equals(Optional.ofNullable(source));
    }

    /** Returns where something comes to stand that is put on a cell. */
    LevelPlace placeOf(LevelCell cell) {
        OptionalDouble floor =
                anyGround().map(ground -> ground.floorAt(cell.x(), cell.y())).orElse(OptionalDouble.empty());
        return new LevelPlace(cell, floor, diagram().ground().space());
    }

    /** Returns the map on show, if there is one. */
    Optional<LevelData> level() {
        return ground().map(LevelGround::level);
    }

    /** A level from Tiled is only shown here. */
    boolean canPaint() {
        return level().filter(MovingAiMap.class::isInstance).isPresent();
    }

    Optional<UnusableLevel> fault() {
        return ground().map(LevelGround::fault);
    }

    /** Returns the name of the level's file, if that has any text. */
    Optional<String> levelFile() {
        return currentSource().file().map(Document::name);
    }

    private LevelSource currentSource() {
        return new LevelFiles(session.workspace()).of(element());
    }

    @Override
    protected Supplier<ScenarioDiagram> layout(Element scenario) {
        LevelSource latest = currentSource();
        source = latest;
        Optional<SourcedGround> unchanged =
                anyGround().filter(shown -> shown.source().equals(latest));
        return () -> ScenarioDiagram.of(
                scenario, unchanged.orElseGet(() -> SourcedGround.read(latest, storeys::index, hand::paint)));
    }

    @Override
    public void refresh() {
        super.refresh();
        if (!currentSource().equals(source)) {
            layOut();
        }
        if (hasMesh()) {
            notice.show(this);
        }
        showStoreys();
        showHand();
    }

    /** Until something is selected, it keeps to the first entity. */
    private void showStoreys() {
        Optional<MapToken> picked = session.selected().flatMap(diagram()::tokenOf);
        Optional<Address> address = picked.map(token -> Address.of(token.element()));
        if (address.isPresent() && !address.equals(lastPicked)) {
            storeys.follow();
        }
        Stream<MapToken> first = diagram().tokens().stream().filter(token -> token.isEntity() && lastPicked.isEmpty());
        storeys.show(
                diagram().ground() instanceof MeshBackground mesh ? mesh.plan().storeys() : List.of(),
                Stream.concat(picked.stream(), first)
                        .mapToDouble(MapToken::height)
                        .findFirst());
        lastPicked = address.isPresent() ? address : lastPicked;
        canvas().repaint();
    }

    @Override
    protected void shown() {
        showStoreys();
        if (!isReading()) {
            hand.dry();
        }
        if (!canPaint() && hand.tool().paints()) {
            hand.take(Tool.SELECT);
        }
        notice.show(this);
        showHand();
        List<Integer> size =
                List.of(diagram().ground().width(), diagram().ground().height());
        if (!size.equals(levelSize)) {
            levelSize = size;
            canvas().keepWhole();
        }
    }

    private void showHand() {
        tools.show();
        hints.show();
    }

    /** The hint stands under the level instead, where it covers no walls. */
    @Override
    protected String emptyHint() {
        return "";
    }

    /** Makes a stroke part of the level, and returns whether that changed anything. */
    boolean paint(Stroke stroke) {
        LevelSource before = currentSource();
        editLevel(file -> LevelEdits.paint(file, stroke.blocks(), stroke.builds()));
        return !currentSource().equals(before);
    }

    void editLevel(Function<String, Edit> change) {
        levelFile()
                .map(change)
                .ifPresent(edit -> session.together(edit.label(), subject(), () -> {
                    session.workspace().apply(edit);
                    return subject();
                }));
    }

    @Override
    public List<PaletteEntry> palette() {
        return ScenarioPalette.palette(element(), session.declarations());
    }

    /** Where it goes is for the next click to say. */
    @Override
    public void add(PaletteEntry entry) {
        hand.take(entry);
    }

    @Override
    protected Drag offer(PaletteEntry entry) {
        return new NewTokenDrag(this, entry);
    }

    /** Places an entry, and selects and returns what that made. */
    Optional<Element> place(PaletteEntry entry, LevelCell cell) {

        Optional<Address> placed = session.apply(ScenarioPalette.place(
                element(), entry, placeOf(cell), session.selected().orElse(element())));
        placed.ifPresent(session::select);
        return placed.flatMap(session.workspace()::find);
    }

    @Override
    protected Optional<Drag> carry(DiagramItem piece, Point2D from) {
        List<MapToken> tokens = selection().stream()
                .flatMap(picked -> diagram().tokenOf(picked).stream())
                .toList();
        List<MapRegion> outlines = selection().stream()
                .flatMap(picked -> diagram().regionOf(picked).stream())
                .toList();
        return tokens.isEmpty() && outlines.isEmpty()
                ? Optional.empty()
                : Optional.of(new TokenDrag(session, this, tokens, outlines, from));
    }

    /** A click inside a region selects it. A drag from there still pans. */
    @Override
    protected Element groundAt(Point2D point) {
        return regions.smallestAt(point).orElse(element());
    }

    private Optional<FacingDrag> handle() {
        return selected(TestSteps.SCENARIO_ENTITY)
                .filter(unused -> selection().size() == 1 && canvas().scale() >= Diagram.DETAIL_SCALE)
                .flatMap(diagram()::tokenOf)
                .map(entity -> new FacingDrag(session, entity));
    }

    @Override
    protected Optional<Drag> handleAt(Point2D point) {
        return canvas().scale() < Diagram.DETAIL_SCALE
                ? dotAt(point)
                : handle().filter(handle -> handle.isAt(point))
                        .map(Drag.class::cast)
                        .or(() -> regions.handles(selection()).flatMap(handles -> handles.at(point)));
    }

    /** From afar a token is drawn larger than it is. A click on that selects it, and then it can be dragged. */
    private Optional<Drag> dotAt(Point2D point) {
        ToDoubleFunction<MapToken> distance = token -> token.box().distanceTo(point.getX(), point.getY());
        return diagram().tokens().stream()
                .min(Comparator.comparingDouble(distance))
                .filter(nearest -> distance.applyAsDouble(nearest) * canvas().scale() <= DOT_REACH)
                .flatMap(dot -> lookOf(dot.element()).selected()
                        ? carry(dot, point)
                        : Optional.of(Drag.button(() -> session.select(Address.of(dot.element())))));
    }

    @Override
    protected void paintHandles(Brush brush) {
        regions.handles(selection())
                .filter(handles -> !lookOf(handles.region().element()).faded())
                .ifPresent(handles -> handles.paint(brush));
        handle().filter(handle -> !lookOf(handle.entity().element()).faded())
                .ifPresent(handle -> handle.paintHandle(brush, handle.entity().facing()));
    }

    /** Returns the entity or the marker that was selected last, or that holds what was. */
    Optional<Element> selected(ElementType type) {
        return session.selected()
                .flatMap(last -> last.is(TestSteps.SET) ? last.parent() : Optional.of(last))
                .filter(last -> last.is(type) && last.parent().equals(Optional.of(element())));
    }

    /** Goes into what an entity runs, or renames a marker's route. */
    @Override
    protected void enter(Element element) {
        String kind = element.value("Archetype").isEmpty() ? element.value("Behavior") : element.value("Archetype");
        if (element.is(TestSteps.MARKER)) {
            routePanel.rename();
        } else if (!kind.isEmpty()) {
            goInto(kind);
        }
    }

    @Override
    public Optional<Node> inspectorPanel() {
        Optional<Element> marker = selected(TestSteps.MARKER);
        if (marker.isPresent()) {
            routePanel.show(marker.get());
            return Optional.of(routePanel);
        }
        Optional<Element> agent = selected(TestSteps.SCENARIO_ENTITY).filter(StartingValues::appliesTo);
        agent.ifPresent(startingValues::show);
        return agent.map(unused -> startingValues);
    }

    void addStartingValue() {
        startingValues.add();
    }
}
