package dev.wits.runtime.tree;

import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Basis;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Configuration;
import dev.wits.runtime.engine.Draws;
import dev.wits.runtime.engine.Keeper;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Rounds;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.game.Provision;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the linker offers a node that is being made: its settings, and room for its state in each agent. */
public interface Blueprint {
    /** Returns the checked element, for settings that are fixed when the file loads. */
    CompiledNode source();

    /** Returns where one of its parts stands, such as a state. */
    Site siteOf(CompiledNode part);

    /** Returns its guards and children. */
    Basis basis();

    /** Reserves the state that it keeps between ticks. */
    Keeper keeper();

    /** Makes the rounds of a node directly inside it, which it runs again and again. */
    Rounds rounds(Task body);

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
    Value link(Expr expr, CompiledNode part, Draws drawnWith);

    /** Returns the nodes inside one of its parts, at any depth. */
    List<Task> nodesIn(CompiledNode part);

    /** Returns the nodes inside an owner's parts of one type. */
    default List<Task> nodesIn(CompiledNode owner, ElementType type) {
        return owner.parts(type).stream()
                .flatMap(part -> nodesIn(part).stream())
                .toList();
    }

    /** Returns the states of the machine that it is, or stands in. */
    Configuration configuration();

    /** Returns the memory that its {@code Key} and {@code Scope} describe. */
    Memory memory();

    /** Returns the type that it names, such as a kind of fact. */
    DeclaredType declared();

    /** Returns the table of the kind of fact that it names. */
    Cell facts();

    /** Returns the event that it sends. */
    Sending sending();

    Function<LiveAgent, Status> script();

    /** Makes the game's action for this node. */
    Provision<Action> action();

    boolean actionIsInstant();

    Provision<BoolValue> condition();

    Provision<Control> control();
}
