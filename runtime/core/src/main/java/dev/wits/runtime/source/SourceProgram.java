package dev.wits.runtime.source;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.Program;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LoadedProgram;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.script.Scripts;
import dev.wits.schema.Problem;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.compiler.ProgramCompiler;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.function.Function;

/** A program with its behaviour files at hand, and its scripts compiled. */
public record SourceProgram(Compilation compilation, Scripts scripts) implements LoadedProgram {
    /**
     * Compiles the scripts.
     *
     * @throws LoadException if they have errors
     */
    public static SourceProgram of(Compilation compilation) {
        return new SourceProgram(compilation, Scripts.of(compilation.project()).orThrow());
    }

    /**
     * Checks files against a game's types, and compiles them.
     *
     * @throws LoadException with every problem, if any is an error
     */
    public static SourceProgram compile(List<Document> files, String paletteXml) {
        Compilation compilation = ProgramCompiler.forGame(check(files, paletteXml));
        List<Problem> stale = StaleParameters.in(compilation);
        if (!stale.isEmpty()) {
            throw new LoadException(stale);
        }
        return of(compilation);
    }

    /**
     * Returns the files of a running program. Those of a bundle are checked anew.
     *
     * @throws LoadException if it came from a bundle that lacks them
     */
    public static Compilation sourcesOf(LinkedBehaviors running) {
        return running.loaded() instanceof SourceProgram compiled
                ? compiled.compilation()
                : sourcesOf(running.loaded().program(), running.paletteXml());
    }

    static Compilation sourcesOf(Program bundle, String paletteXml) {
        Problem misfit = Origin.at(bundle.levels().beside(), 1, 1)
                .error("this bundle is damaged: its sources do not fit its program; export it again");
        return Compilation.ofBundle(check(ProjectFiles.sourcesOf(bundle), paletteXml), bundle)
                .orElseThrow(() -> new LoadException(List.of(misfit)));
    }

    private static Project check(List<Document> files, String paletteXml) {
        Project project = Project.checkForGame(files, Document.generated(LinkedBehaviors.GAME, paletteXml));
        if (project.hasErrors()) {
            throw new LoadException(project.problems());
        }
        return project;
    }

    @Override
    public Program program() {
        return compilation.program();
    }

    @Override
    public Origin originOfBlackboard(String name) {
        Project project = compilation.project();
        Document first = project.files().stream().findFirst().orElse(project.palette());
        return project.declarations()
                .blackboard(name)
                .map(blackboard -> blackboard.element().location().origin())
                .orElse(Origin.at(first.name(), 1, 1));
    }

    @Override
    public List<Problem> warnings() {
        return List.copyOf(compilation.project().problems());
    }

    @Override
    public Function<LiveAgent, Status> linkScript(CompiledNode script, Function<Expr, Value> link) {
        return scripts.link(compilation.elementOf(script), link);
    }
}
