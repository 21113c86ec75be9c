package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ElementType;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Keeper;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.expression.BodyReader;
import java.util.List;
import java.util.Optional;

/** A consideration, filter or target that is being linked, with what the linker offers it. */
public interface Setting {
    CompiledNode source();

    Site site();

    Keeper keeper();

    /** Links an attribute that is required or has a default: its own, or one of its built-in type's. */
    Value value(String attribute);

    /** Returns a text or word that is fixed when the file loads, or "". */
    String word(String attribute);

    boolean has(String attribute);

    /** Returns the name of its built-in type, or "" if the type is the game's. */
    String builtIn();

    List<Setting> parts(ElementType type);

    default Optional<Setting> part(ElementType type) {
        return parts(type).stream().findFirst();
    }

    /** Returns the named definition that a {@code Reference} stands for. */
    Setting referenced(String attribute);

    /** Returns what {@code candidate} means here, if anything. */
    Optional<Value> candidate();

    /** Returns the variable that its own filters, picker or nodes know as {@code candidate}. */
    Cell ownCandidate();

    BodyReader property(String name);

    FloatValue gameConsideration();

    BoolValue gameFilter();

    TargetValue gameTarget();
}
