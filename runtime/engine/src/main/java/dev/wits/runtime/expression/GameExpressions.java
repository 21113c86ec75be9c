package dev.wits.runtime.expression;

import dev.wits.program.expression.Signature;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.engine.state.Value;
import java.util.Map;

/** The parts of expressions that the game provides. */
public interface GameExpressions extends ObjectClass.Source {
    BodyReader property(String name);

    /** Makes one call of a function, whose arguments are given by their parameters' names. */
    Value function(Signature signature, Map<String, Value> arguments);
}
