package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.Program;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.schema.Problem;
import java.util.List;
import java.util.function.Function;

/** A program, with what came of loading it. */
public interface LoadedProgram {
    Program program();

    /** Returns where a blackboard is declared, or else the start of the first file. */
    default Origin originOfBlackboard(String name) {
        return Origin.at(program().levels().beside(), 1, 1);
    }

    /** Returns what is doubtful in its files. */
    default List<Problem> warnings() {
        return List.of();
    }

    /**
     * Joins one of its scripts to one use of its behaviour.
     *
     * @param link links an expression of the script's scope; a variable that can be changed gives a {@link LinkedVariable}
     */
    default Function<LiveAgent, Status> linkScript(CompiledNode script, Function<Expr, Value> link) {
        throw new LoadException(List.of(script.origin().error(NO_SCRIPTS)));
    }

    /** What is wrong with a script in a game that has no scripting language. */
    String NO_SCRIPTS = "this game cannot run a <Script>; add dev.wits:wits-groovy to it, or use other nodes";
}
