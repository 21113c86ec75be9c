package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ElementType;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.BodyReader;
import java.util.List;
import java.util.Optional;

/** A consideration, filter or target that is being linked, with what the linker offers it. */
public interface ScoringContext {
    CompiledNode source();

    NodeSite site();

    StateAllocator allocator();

    /** Links an attribute that is required or has a default: its own, or one of its built-in type's. */
    Value value(String attribute);

    /** Returns a text or word that is fixed when the file loads, or "". */
    String word(String attribute);

    boolean has(String attribute);

    /** Returns the name of its built-in type, or "" if the type is the game's. */
    String builtIn();

    List<ScoringContext> parts(ElementType type);

    default Optional<ScoringContext> part(ElementType type) {
        return parts(type).stream().findFirst();
    }

    /** Returns the named definition that a {@code Reference} stands for. */
    ScoringContext referenced(String attribute);

    /** Returns what {@code candidate} means here, if anything. */
    Optional<Value> candidate();

    /** Returns the variable that its own filters, picker or nodes know as {@code candidate}. */
    LinkedVariable ownCandidate();

    BodyReader property(String name);

    FloatValue gameConsideration();

    BoolValue gameFilter();

    TargetValue gameTarget();
}
