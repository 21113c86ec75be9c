package dev.wits.runtime.link;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.EventTypes;
import dev.wits.runtime.engine.Frame;
import dev.wits.runtime.engine.KnownEvents;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Memories;
import dev.wits.runtime.engine.Program;
import dev.wits.runtime.engine.Programs;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.StateKeys;
import dev.wits.runtime.engine.Store;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.expression.ExpressionLinker;
import dev.wits.runtime.game.Bindings;
import dev.wits.runtime.game.Handles;
import dev.wits.runtime.game.TappedBindings;
import dev.wits.runtime.script.Scripts;
import dev.wits.runtime.tree.Sending;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.catalogue.Namespace;
import dev.wits.schema.expression.Expr;
import dev.wits.schema.expression.Variable;
import dev.wits.schema.project.Archetypes;
import dev.wits.schema.project.Behavior;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Declared;
import dev.wits.schema.project.Node;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Spelling;
import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project that has no errors, joined to the code behind its types. It links each behaviour on first use. */
public final class Linker implements Programs {
    final Bindings bindings;
    final Scripts scripts;
    final SharedVariables shared;
    final MemoryKeys memories = new MemoryKeys();

    private final StateKeys keys = new StateKeys();
    private final @Nullable Loader loader;
    private final Project project;
    private final Function<String, Node> bodies;
    private final EventTypes events;
    private final KnownEvents knownEvents;
    private final Set<String> givenAsValues = new TreeSet<>();
    private final Map<String, List<Node>> archetypes = new HashMap<>();
    private final Map<String, Program> programs = new ConcurrentHashMap<>();

    /** Compiles the scripts, and throws {@link LoadException} if they have errors. */
    public Linker(Project project, Bindings bindings) {
        this(project, bindings, null);
    }

    Linker(Project project, Bindings bindings, @Nullable Loader loader) {
        this(
                project,
                bindings,
                loader,
                Scripts.of(project).orThrow(),
                name -> project.declarations()
                        .behavior(name)
                        .map(project::bodyOf)
                        .orElseGet(() -> project.reusable(name)));
        // A game pays nothing for what only tests name, and so runs its files exactly as it runs their bundle.
        Stream<Node> played =
                project.definitions().stream().filter(definition -> loader == null || !definition.is(Definitions.TEST));
        givenAsValues.addAll(BehaviorValues.in(played, project.declarations()));
        Map<Element, Node> checked = project.definitions(Definitions.ARCHETYPE).stream()
                .collect(Collectors.toMap(Node::element, node -> node));
        Archetypes declared = project.declarations().archetypes();
        declared.names()
                .forEach(name -> archetypes.put(
                        name, declared.lineage(name).stream().map(checked::get).toList()));
    }

    private Linker(
            Project project,
            Bindings bindings,
            @Nullable Loader loader,
            Scripts scripts,
            Function<String, Node> bodies) {
        this.project = project;
        this.bindings = loader == null ? bindings : new TappedBindings(bindings, project.declarations());
        this.loader = loader;
        this.scripts = scripts;
        this.bodies = bodies;
        this.shared = new SharedVariables(project.declarations());
        this.events = new EventTypes(project.declarations().types(Namespace.EVENT));
        this.knownEvents = new KnownEvents(project);
    }

    /**
     * Links one behaviour that a tool has cut out of a project, which may have errors elsewhere. It can run no scripts.
     *
     * @param bodies what that behaviour, and each name that it refers to, stands for
     */
    public static Linker ofExcerpt(Project project, Bindings bindings, Behavior main, Function<String, Node> bodies) {
        Linker linker = new Linker(project, bindings, null, Scripts.none(), bodies);
        linker.programs.put(main.name(), new ProgramLinker(linker, main).link());
        return linker;
    }

    /** Returns what a behaviour does, or a named target or consideration. */
    Node body(String name) {
        return bodies.apply(name);
    }

    /** Returns the behaviours that a {@code Behavior} variable can come to hold. */
    Set<String> givenAsValues() {
        return givenAsValues;
    }

    @Override
    public Program program(String behavior) {
        List<Node> lineage = archetypes.get(behavior);
        String name = lineage == null ? behavior : lineage.get(0).text("Behavior");
        Program linked = programs.get(name);
        return linked != null ? linked : programs.computeIfAbsent(name, this::linkProgram);
    }

    @Override
    public void outfit(LiveAgent agent, String name, String variant) {
        List<Node> lineage = archetypes.get(name);
        if (lineage != null) {
            Outfitter outfitter = new Outfitter(this);
            lineage.forEach(archetype -> outfitter.prepare(agent, archetype));
            lineage.stream()
                    .flatMap(archetype -> archetype.parts(Definitions.VARIANT).stream())
                    .filter(part -> part.text("Name").equals(variant))
                    .forEach(part -> outfitter.prepare(agent, part));
        }
    }

    private Program linkProgram(String name) {
        Declarations declarations = project.declarations();
        Behavior behavior = declarations
                .behavior(name)
                .orElseThrow(() -> missing(
                        "behaviour",
                        name,
                        declarations.behaviors().stream().map(Behavior::name).toList()));
        return new ProgramLinker(this, behavior).link();
    }

    ExpressionLinker expressions(Site site) {
        return ExpressionLinker.of(site, events, bindings);
    }

    @Override
    public Value link(Expr expr, Frame frame) {
        return link(expr, new Site(frame.behavior().element(), frame));
    }

    @Override
    public Value link(Expr expr, Site site) {
        return expressions(site).link(expr);
    }

    /** Links a {@code Send}. What it leaves out takes the event's defaults. */
    public Sending sending(Node send, Function<Expr, Value> link) {
        Map<String, Value> arguments = new LinkedHashMap<>();
        project.declarations()
                .type(Namespace.EVENT, send.text("Event"))
                .ifPresent(event -> event.parameters()
                        .forEach(
                                parameter -> arguments.put(parameter.name(), link.apply(send.argumentFor(parameter)))));
        return new Sending(send, events, arguments, link);
    }

    Variable tableOf(Declared fact) {
        return requireNonNull(project.declarations().factTables().get(fact.name()));
    }

    /**
     * Finds a blackboard's variable in any agent that has it.
     *
     * @throws IllegalArgumentException if there is no such variable of that kind
     */
    public Handles.Finder finder(String blackboardName, String name, ValueType type) {
        Declarations declarations = project.declarations();
        Map<String, Variable> variables = declarations
                .blackboard(blackboardName)
                .orElseThrow(() -> missing("blackboard", blackboardName, declarations.names(Namespace.BLACKBOARD)))
                .variables();
        Variable variable = variables.get(name);
        if (variable == null) {
            throw missing("variable", name, variables.keySet());
        }
        if (variable.type().kind() != type.kind()) {
            throw new IllegalArgumentException(blackboardName + "." + name + " is "
                    + variable.type().withArticle() + ", not " + type.withArticle());
        }
        Loader.Key key = new Loader.Key(blackboardName, name, type);
        loader().hold(key);
        return new KeyFinder(this, key);
    }

    /** Returns whether the other was loaded from the same game's types, before or after this. */
    public boolean isVersionOf(Programs other) {
        return other instanceof Linker linker && loader != null && loader.equals(linker.loader);
    }

    @Override
    public Linker reread() {
        return loader().load();
    }

    @Override
    public Linker relink(List<Document> files) {
        return loader().load(files);
    }

    private Loader loader() {
        return requireNonNull(loader, "Only a game's library has a loader");
    }

    @Override
    public boolean canSpawn(String name) {
        return archetypes.containsKey(name)
                || project.declarations().behavior(name).isPresent();
    }

    private static IllegalArgumentException missing(String what, String name, Collection<String> known) {
        return new IllegalArgumentException("There is no " + what + " " + Spelling.quote(name) + "; "
                + Spelling.advice(name, known, Spelling.oneOf(known, "check its name")));
    }

    @Override
    public Project project() {
        return project;
    }

    @Override
    public EventTypes events() {
        return events;
    }

    @Override
    public KnownEvents knownEvents() {
        return knownEvents;
    }

    @Override
    public StateKeys keys() {
        return keys;
    }

    @Override
    public Memories memories() {
        return memories;
    }

    @Override
    public List<Cell> variablesIn(Variable.Home home) {
        return Arrays.stream(shared.newTable())
                .filter(cell -> cell != null && cell.home() == home)
                .toList();
    }

    @Override
    public Store teamTemplate() {
        return shared.teamTemplate();
    }

    @Override
    public Store worldTemplate() {
        return shared.worldTemplate();
    }
}
