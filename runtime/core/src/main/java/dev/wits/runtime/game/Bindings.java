package dev.wits.runtime.game;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.expression.BodyReader;

/** The code behind the types that palettes declare: a game's own, or a test's mocks. */
public interface Bindings {
    Action action(NodeSetup node);

    BoolValue condition(NodeSetup node);

    Control control(NodeSetup node);

    BodyReader property(String name);
}
