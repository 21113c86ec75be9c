package dev.wits.runtime.engine;

import dev.wits.schema.expression.Expr;
import dev.wits.schema.project.Project;

/** What a simulation needs from its library. Any thread may use it. */
public interface Programs {
    Project project();

    /**
     * Returns a behaviour, linked.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    Program program(String behavior);

    /** Links an expression that was checked in the scope of a frame's behaviour, for a tool or a test. */
    Value link(Expr expr, Frame frame);

    EventTypes events();

    Store teamTemplate();

    Store worldTemplate();
}
