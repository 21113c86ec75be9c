package dev.wits.runtime.tree;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.StartDraws;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.TaskContext;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.StoreLayout;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.ExpressionLinker;
import dev.wits.runtime.game.Bindings;
import dev.wits.runtime.game.NodeSetup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the linker offers a node that is being made: its settings, and room for its state in each agent. */
public abstract class NodeContext {
    protected final NodeSite site;
    protected final StartDraws draws = new StartDraws();
    protected final ExpressionLinker expressions;
    private final LinkedBehaviors library;
    private final Bindings bindings;
    private final StateAllocator allocator;

    protected NodeContext(LinkedBehaviors library, Bindings bindings, NodeSite site, StoreLayout layout) {
        this.library = library;
        this.bindings = bindings;
        this.site = site;
        this.allocator = new StateAllocator(layout, site.frame().caller(), site.node(), site.node());
        this.expressions = new ExpressionLinker(site, library, bindings, range -> draws.add(range, allocator));
    }

    /** Returns its guards and children. */
    public abstract TaskContext basis();

    /** Returns the nodes inside one of its parts, at any depth. */
    public abstract List<Task> nodesIn(CompiledNode part);

    /** Makes the rounds of a node directly inside it, which it runs again and again. */
    public abstract LoopEvents loopEvents(Task body);

    /** Returns the table of the kind of fact that it names. */
    public abstract LinkedVariable facts();

    /** Links the arguments of the game's action, condition or control that it names. */
    public abstract NodeSetup setup();

    /** Starts one use of a named consideration or target. */
    public abstract CallFrame frameOf(CompiledBehavior named, NodeSite reference);

    public LinkedBehaviors library() {
        return library;
    }

    public Bindings bindings() {
        return bindings;
    }

    /** Reserves the state that it keeps between ticks. */
    public StateAllocator allocator() {
        return allocator;
    }

    /** Returns the checked element, for settings that are fixed when the file loads. */
    public CompiledNode source() {
        return site.node();
    }

    /** Returns where one of its parts stands, such as a state. */
    public NodeSite siteOf(CompiledNode part) {
        return new NodeSite(part, site.frame());
    }

    public Value link(Expr expr) {
        return expressions.link(expr);
    }

    /** Links an expression of one of its parts, such as a transition, whose random durations are drawn apart. */
    public Value link(Expr expr, CompiledNode part, StartDraws drawnWith) {
        StateAllocator ofPart = allocator.of(part);
        return new ExpressionLinker(siteOf(part), library, bindings, range -> drawnWith.add(range, ofPart)).link(expr);
    }

    /** Links an attribute that is required or has a default. */
    public Value value(String attribute) {
        return link(source().value(attribute));
    }

    public @Nullable Value optionalValue(String attribute) {
        return source().find(attribute).map(this::link).orElse(null);
    }

    /** Returns the nodes inside an owner's parts of one type. */
    public List<Task> nodesIn(CompiledNode owner, ElementType type) {
        return owner.parts(type).stream()
                .flatMap(part -> nodesIn(part).stream())
                .toList();
    }

    /** Returns the states of the machine that it is, or stands in. */
    public ActiveStates configuration() {
        return requireNonNull(site.frame().machine());
    }

    /** Returns the type that it names, such as a kind of fact. */
    public DeclaredType declared() {
        return library.palette().typeNamedBy(source()).orElseThrow();
    }
}
