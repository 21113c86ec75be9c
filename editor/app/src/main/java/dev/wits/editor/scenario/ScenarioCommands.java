package dev.wits.editor.scenario;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.scenario.MapToken;
import dev.wits.editor.inspector.RenameField;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.NavmeshParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.scenario.LevelFiles;
import dev.wits.workspace.scenario.MarkerRoutes;
import dev.wits.workspace.scenario.ScenarioEdits;
import dev.wits.workspace.scenario.ScenarioPalette;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The commands of a scenario's page. Its bars and the inspector make buttons of them too. */
public final class ScenarioCommands {
    private static final int QUARTER_TURN = 90;

    private final Workbench bench;
    private final EditorSession session;

    private final Map<Tool, Command> tools = new EnumMap<>(Tool.class);
    final Command resize;
    final Command navmesh;
    final Command makeLevel;
    final Command showLevelText;
    final Command play;
    final Command renameRoute;
    final Command extendRoute;
    final Command earlier;
    final Command later;

    private ScenarioCommands(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
        PageCommands<ScenarioPage> shape = bench.commandsOn(ScenarioPage.class, Slot.SHAPE);
        for (Tool tool : Tool.values()) {
            tools.put(tool, shape.in(Slot.ADD).add(tool.label, tool.key, page -> canHold(page, tool), page -> {
                page.hand.take(tool);
                page.focus();
            }));
        }
        Function<ScenarioPage, Optional<Element>> entity = page -> page.selected(TestSteps.SCENARIO_ENTITY);
        Function<ScenarioPage, Optional<Element>> marker = page -> page.selected(TestSteps.MARKER);
        shape.addOn("Turn a quarter", "T", entity, (page, last) -> turn(page));
        shape.add(
                "Add starting value",
                "",
                page -> entity.apply(page).filter(StartingValues::appliesTo).isPresent(),
                ScenarioPage::addStartingValue);
        extendRoute = shape.addOn("Add markers after this", "", marker, this::extendRoute);
        renameRoute = shape.addOn("Rename route…", "", marker, this::renameRoute);
        BiConsumer<ScenarioPage, Edit> show = (page, edit) -> bench.applyAndShow(edit);
        earlier = shape.addOn("Earlier on the route", "Alt+Left", page -> shift(page, -1), show);
        later = shape.addOn("Later on the route", "Alt+Right", page -> shift(page, 1), show);
        resize = shape.add("Resize level…", "", ScenarioPage::canPaint, this::resize);
        navmesh = shape.add("Navmesh settings", "", ScenarioPage::hasMesh, this::showNavmesh);
        makeLevel =
                shape.add("Make a new level", "", page -> page.level().isEmpty() && !page.hasMesh(), this::makeLevel);
        showLevelText = shape.in(Slot.GO).addOn("Show level as text", "", ScenarioPage::levelFile, this::showText);
        play = shape.in(Slot.RUN).add("Start Play with this scenario", "", page -> !isPlayed(page), this::play);
    }

    /** Gives a window the scenario's page and its commands. */
    public static void install(Workbench bench) {
        bench.theme().addStyles(ScenarioCommands.class, "scenario.css");
        ScenarioCommands commands = new ScenarioCommands(bench);
        bench.navigator().register(Definitions.SCENARIO, scenario -> new ScenarioPage(scenario, bench, commands));
        bench.add(Slot.NEW, new Command("New scenario…", "", commands::create));
    }

    private void create() {
        Workspace workspace = session.workspace();
        bench.askNewName("What is the new scenario called?")
                .flatMap(name -> session.together(
                        "New scenario",
                        Address.ofFile(workspace.fileFor(name)),
                        () -> new ScenarioEdits(workspace).create(name)))
                .ifPresent(bench.navigator()::open);
    }

    private static Optional<Edit> shift(ScenarioPage page, int step) {
        return page.selected(TestSteps.MARKER).flatMap(marker -> MarkerRoutes.shift(marker, step));
    }

    /** Greys out the buttons of those that cannot be done now. */
    void refresh() {
        tools.values().forEach(Command::refresh);
        List.of(resize, navmesh, play, renameRoute, extendRoute, earlier, later).forEach(Command::refresh);
    }

    Command tool(Tool tool) {
        return requireNonNull(tools.get(tool));
    }

    boolean isPlayed(ScenarioPage page) {
        return new ScenarioEdits(session.workspace()).isPlayed(page.element());
    }

    private static boolean canHold(ScenarioPage page, Tool tool) {
        return !tool.paints() || page.canPaint();
    }

    private void turn(ScenarioPage page) {
        List<Element> entities = page.selection().stream()
                .filter(picked -> picked.has(Trait.ENTITY))
                .toList();
        session.together("Turn", page.subject(), () -> {
            for (Element entity : entities) {
                int facing = (int) Math.round(MapToken.facingOf(entity) % 360);
                session.workspace().apply(ScenarioEdits.turn(Address.of(entity), facing + QUARTER_TURN));
            }
            return page.subject();
        });
    }

    private void extendRoute(ScenarioPage page, Element marker) {
        page.add(ScenarioPalette.another(marker.value("Name")));
        page.focus();
    }

    private void renameRoute(ScenarioPage page, Element marker) {
        String old = marker.value("Name");
        List<String> taken = MarkerRoutes.namesIn(page.element());
        bench.dialogs()
                .askName(
                        "What should \"" + old + "\" be called?",
                        name -> taken.contains(name) && !name.equals(old) ? "Other markers have that name." : "")
                .ifPresent(name ->
                        session.follow(marker).ifPresent(now -> RenameField.once(session, Address.of(now), name)));
        page.hand.take(Tool.SELECT);
    }

    private void showNavmesh(ScenarioPage page) {
        page.element()
                .child(NavmeshParts.NAVMESH)
                .map(Address::of)
                .or(() -> session.apply(ScenarioEdits.addNavmesh(page.element())))
                .ifPresent(session::select);
    }

    private void resize(ScenarioPage page) {
        page.level().flatMap(level -> new SizeForm(level).ask(bench.dialogs())).ifPresent(page::editLevel);
    }

    /** The new level reaches as far as what is already placed, with room for its outer wall. */
    private void makeLevel(ScenarioPage page) {
        int width = reach(page, MapToken::x, LevelFiles.USUAL_WIDTH);
        int height = reach(page, MapToken::y, LevelFiles.USUAL_HEIGHT);
        session.together(
                "Make a level",
                page.subject(),
                () -> new LevelFiles(session.workspace()).make(page.element(), width, height));
    }

    private static int reach(ScenarioPage page, ToDoubleFunction<MapToken> axis, int least) {
        double furthest =
                page.diagram().tokens().stream().mapToDouble(axis).max().orElse(0);
        return (int) Math.min(LevelData.MAX_SIDE, Math.max(least, Math.round(furthest) + 2));
    }

    private void showText(ScenarioPage page, String file) {
        int offset = page.fault().map(bad -> bad.offset().orElse(0)).orElse(0);
        bench.navigator().showText(file, offset);
    }

    private void play(ScenarioPage page) {
        session.together(
                "Start Play with " + page.title(),
                page.subject(),
                () -> new ScenarioEdits(session.workspace()).play(page.element()));
    }
}
