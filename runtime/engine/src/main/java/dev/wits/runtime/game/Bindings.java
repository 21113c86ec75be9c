package dev.wits.runtime.game;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.expression.GameExpressions;

/** The code behind the types that palettes declare: a game's own, or a test's mocks. */
public interface Bindings extends GameExpressions {
    Action action(NodeSetup node);

    BoolValue condition(NodeSetup node);

    Control control(NodeSetup node);

    FloatValue consideration(NodeSetup node);

    BoolValue filter(NodeSetup node);

    TargetValue target(NodeSetup node);

    /** Tells whether agents need room for the kinds of fact that their behaviours never use, as a test's steps may. */
    default boolean holdsEveryFact() {
        return false;
    }
}
