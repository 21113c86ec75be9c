package dev.wits.runtime.expression;

import dev.wits.runtime.engine.Value;
import dev.wits.schema.expression.Signature;
import java.util.Map;

/** The parts of expressions that the game provides. */
public interface GameCode {
    BodyReader property(String name);

    /** Makes one call of a function, whose arguments are given by their parameters' names. */
    Value function(Signature signature, Map<String, Value> arguments);
}
