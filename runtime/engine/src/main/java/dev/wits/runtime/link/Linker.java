package dev.wits.runtime.link;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.Extension;
import dev.wits.program.Palette;
import dev.wits.program.Program;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LoadedProgram;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.SpawnArguments;
import dev.wits.runtime.engine.SpawnedAs;
import dev.wits.runtime.engine.event.EventTypes;
import dev.wits.runtime.engine.save.SaveFormat;
import dev.wits.runtime.engine.save.SharedMemoryNames;
import dev.wits.runtime.engine.state.BlackboardSlots;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.ExpressionLinker;
import dev.wits.runtime.game.Bindings;
import dev.wits.runtime.game.GameTypes;
import dev.wits.runtime.game.ValueHandles;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program, joined to the code behind its types. It links each behaviour on first use. */
public final class Linker implements LinkedBehaviors {
    final Program program;
    final Bindings bindings;
    final BlackboardSlots shared;
    private final SharedMemoryNames memories;

    private final LoadedProgram loaded;
    private final Palette palette;
    private final @Nullable Loader loader;
    private final EventTypes events;

    private final Map<String, LinkedBehavior> linked = new ConcurrentHashMap<>();

    /** By the archetype's name and the variant's. */
    private final Map<List<String>, LinkedBehavior> ofArchetypes = new ConcurrentHashMap<>();

    /** Joins a program to stand-ins for the types that it declares, for a test or a preview. */
    public Linker(LoadedProgram loaded, Bindings bindings) {
        this(loaded, loaded.program().palette(), bindings, null);
    }

    Linker(LoadedProgram loaded, Palette palette, Bindings bindings, @Nullable Loader loader) {
        this.loaded = loaded;
        this.program = loaded.program();
        this.palette = palette;
        this.bindings = bindings;
        this.loader = loader;
        this.memories = new SharedMemoryNames();
        this.shared = new BlackboardSlots(program);
        this.events = new EventTypes(palette.types(Namespace.EVENT), program.events(), bindings);
    }

    /** Makes one that finds an extension's definitions in the place of the plain ones, and shares all else. */
    private Linker(Linker plain, Extension extension) {
        this.program = plain.program.extendedBy(extension);
        this.loaded = new ExtendedProgram(plain.loaded, program);
        this.palette = plain.palette;
        this.bindings = plain.bindings;
        this.loader = plain.loader;
        this.memories = plain.memories;
        this.shared = plain.shared;
        this.events = plain.events;
    }

    @Override
    public LinkedBehavior program(String behavior) {
        CompiledNode archetype = program.archetypes().get(behavior);
        String name = archetype == null ? behavior : archetype.text("Behavior");
        LinkedBehavior known = linked.get(name);
        return known != null ? known : linked.computeIfAbsent(name, this::linkBehavior);
    }

    @Override
    public LinkedBehavior program(String name, String variant) {
        return program.archetypes().containsKey(name)
                ? ofArchetypes.computeIfAbsent(List.of(name, variant), unused -> linkArchetype(name, variant))
                : program(name);
    }

    private LinkedBehavior linkArchetype(String name, String variant) {
        Extension extension = program.extensionOf(name, variant).orElse(null);
        Linker linker = extension == null ? this : new Linker(this, extension);
        return linker.program(name).copyFor(new SpawnedAs(name, variant, extension != null));
    }

    @Override
    public LinkedBehavior programOf(Map<?, ?> saved) {
        String behavior = SaveFormat.get(saved, "behavior", String.class);
        SpawnedAs then = SpawnedAs.in(saved);
        CompiledNode archetype = program.archetypes().get(then.archetype());
        return archetype != null && archetype.text("Behavior").equals(behavior)
                ? program(then.archetype(), then.variant())
                : program(behavior);
    }

    @Override
    public void outfit(LiveAgent agent, String name, String variant, SpawnArguments given) {
        for (CompiledNode settings : settingsOf(name, variant)) {
            new AgentInitializer(this).prepare(agent, settings, given);
        }
    }

    @Override
    public boolean givesArgument(String name, String variant, String parameter) {
        return settingsOf(name, variant).stream()
                .anyMatch(settings -> settings.arguments().containsKey(parameter));
    }

    /** Returns the parts of an archetype in the order that they apply in. A behaviour has none. */
    private List<CompiledNode> settingsOf(String name, String variant) {
        if (!program.archetypes().containsKey(name)) {
            return List.of();
        }
        Deque<CompiledNode> lineage = lineageOf(name);
        Stream<CompiledNode> variants = lineage.stream()
                .flatMap(archetype -> archetype.parts(Definitions.VARIANT).stream())
                .filter(part -> part.text("Name").equals(variant));
        return Stream.concat(lineage.stream(), variants).toList();
    }

    /** Returns an archetype after all that it extends. */
    private Deque<CompiledNode> lineageOf(String name) {
        Deque<CompiledNode> lineage = new ArrayDeque<>();
        CompiledNode next = program.archetypes().get(name);
        while (next != null && lineage.size() < Limits.NESTING) {
            lineage.push(next);
            next = program.archetypes().get(next.text("Extends"));
        }
        return lineage;
    }

    private LinkedBehavior linkBehavior(String name) {
        CompiledBehavior behavior = program.behaviors().get(name);
        if (behavior == null) {
            throw missing("behaviour", name, program.behaviors().keySet());
        }
        return new ProgramLinker(this, behavior).link();
    }

    @Override
    public Value link(Expr expr, NodeSite site) {
        return new ExpressionLinker(site, this, bindings).link(expr);
    }

    /**
     * Finds a blackboard's variable in any agent that has it.
     *
     * @throws IllegalArgumentException if there is no such variable of that kind
     */
    public ValueHandles.Finder finder(String blackboardName, String name, ValueType type) {
        Map<String, Variable> variables = program.blackboards().get(blackboardName);
        if (variables == null) {
            throw missing("blackboard", blackboardName, program.blackboards().keySet());
        }
        Variable variable = variables.get(name);
        if (variable == null) {
            throw missing("variable", name, variables.keySet());
        }
        Loader.Key key = new Loader.Key(blackboardName, name, type);
        if (!key.fits(variable)) {
            throw new IllegalArgumentException(blackboardName + "." + name + " is "
                    + variable.type().withArticle() + ", not " + type.withArticle());
        }
        loader().hold(key);
        return new KeyFinder(this, key);
    }

    /** Returns the game's types. */
    public GameTypes gameTypes() {
        return loader().types;
    }

    /** Returns whether the other was loaded from the same game's types, before or after this. */
    public boolean isVersionOf(LinkedBehaviors other) {
        return other instanceof Linker linker && loader != null && loader.equals(linker.loader);
    }

    @Override
    public Linker reread() {
        return loader().load();
    }

    @Override
    public Linker relink(LoadedProgram other) {
        return loader().link(other);
    }

    private Loader loader() {
        return requireNonNull(loader, "Only a game's library has a loader");
    }

    private static IllegalArgumentException missing(String what, String name, Collection<String> known) {
        return new IllegalArgumentException("There is no " + what + " " + Spelling.quote(name) + "; "
                + Spelling.advice(name, known, Spelling.oneOf(known, "check its name")));
    }

    @Override
    public LoadedProgram loaded() {
        return loaded;
    }

    @Override
    public Palette palette() {
        return palette;
    }

    @Override
    public String paletteXml() {
        return loader().types.paletteXml();
    }

    @Override
    public EventTypes events() {
        return events;
    }

    @Override
    public SharedMemoryNames memories() {
        return memories;
    }

    @Override
    public BlackboardSlots blackboards() {
        return shared;
    }

    @Override
    public @Nullable ObjectClass<?> objectClass(String typeName) {
        return bindings.objectClass(typeName);
    }
}
