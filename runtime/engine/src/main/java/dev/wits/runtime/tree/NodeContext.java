package dev.wits.runtime.tree;

import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.StartDraws;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.TaskContext;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.game.NodeImplementation;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the linker offers a node that is being made: its settings, and room for its state in each agent. */
public interface NodeContext {
    /** Returns the checked element, for settings that are fixed when the file loads. */
    CompiledNode source();

    /** Returns where one of its parts stands, such as a state. */
    NodeSite siteOf(CompiledNode part);

    /** Returns its guards and children. */
    TaskContext basis();

    /** Reserves the state that it keeps between ticks. */
    StateAllocator allocator();

    /** Makes the rounds of a node directly inside it, which it runs again and again. */
    LoopEvents loopEvents(Task body);

    /** Links an expression of this node. */
    Value link(Expr expr);

    /** Links an attribute that is required or has a default. */
    default Value value(String attribute) {
        return link(source().value(attribute));
    }

    default @Nullable Value optionalValue(String attribute) {
        return source().find(attribute).map(this::link).orElse(null);
    }

    /** Links an expression of one of its parts, such as a transition, whose random durations are drawn apart. */
    Value link(Expr expr, CompiledNode part, StartDraws drawnWith);

    /** Returns the nodes inside one of its parts, at any depth. */
    List<Task> nodesIn(CompiledNode part);

    /** Returns the nodes inside an owner's parts of one type. */
    default List<Task> nodesIn(CompiledNode owner, ElementType type) {
        return owner.parts(type).stream()
                .flatMap(part -> nodesIn(part).stream())
                .toList();
    }

    /** Returns the states of the machine that it is, or stands in. */
    ActiveStates configuration();

    /** Returns the memory that its {@code Key} and {@code Scope} describe. */
    NodeMemory memory();

    /** Returns the type that it names, such as a kind of fact. */
    DeclaredType declared();

    /** Returns the table of the kind of fact that it names. */
    LinkedVariable facts();

    /** Returns the event that it sends. */
    OutgoingEvent sending();

    Function<LiveAgent, Status> script();

    /** Makes the game's action for this node. */
    NodeImplementation<Action> action();

    boolean actionIsInstant();

    NodeImplementation<BoolValue> condition();

    NodeImplementation<Control> control();
}
