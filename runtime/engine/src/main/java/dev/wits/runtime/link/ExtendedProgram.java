package dev.wits.runtime.link;

import dev.wits.program.CompiledNode;
import dev.wits.program.Program;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LoadedProgram;
import dev.wits.runtime.engine.state.Value;
import java.util.function.Function;

/** A program as it is for the agents of an archetype that extends sets. */
record ExtendedProgram(LoadedProgram plain, Program program) implements LoadedProgram {
    @Override
    public Function<LiveAgent, Status> linkScript(CompiledNode script, Function<Expr, Value> link) {
        return plain.linkScript(script, link);
    }
}
