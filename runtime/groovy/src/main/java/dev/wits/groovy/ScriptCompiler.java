package dev.wits.groovy;

import dev.wits.runtime.script.ScriptSource;
import dev.wits.runtime.script.Scripts;
import groovy.lang.GroovyClassLoader;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.codehaus.groovy.GroovyBugError;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.control.CompilationUnit;
import org.codehaus.groovy.control.CompilationUnit.ISourceUnitOperation;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.codehaus.groovy.control.ErrorCollector;
import org.codehaus.groovy.control.Phases;
import org.codehaus.groovy.control.SourceUnit;
import org.codehaus.groovy.control.messages.SyntaxErrorMessage;
import org.codehaus.groovy.tools.GroovyClass;

/** Compiles a project's scripts as one unit, and runs nothing from them. */
final class ScriptCompiler {
    private final List<ScriptUnit> drafts = new ArrayList<>();
    private final TargetProperties properties;
    private final CompilerConfiguration configuration = new CompilerConfiguration();
    private final GroovyClassLoader loader;

    ScriptCompiler(List<ScriptSource> sources) {
        sources.forEach(source -> drafts.add(new ScriptUnit(source, drafts.size())));
        properties = new TargetProperties(sources.get(0));
        configuration.setTolerance(0);
        configuration.setTargetBytecode(CompilerConfiguration.JDK17);
        loader = new GroovyClassLoader(ScriptCompiler.class.getClassLoader(), configuration) {
            /** Hides every global transform on the class path, whoever brought it. */
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return name.endsWith(".ASTTransformation") ? Collections.emptyEnumeration() : super.getResources(name);
            }
        };
        // Otherwise a name in a script could make Groovy compile a source file that lies on the class path.
        loader.setResourceLoader(name -> null);
    }

    Scripts run() {
        drafts.forEach(draft -> GroovyParser.parse(draft, configuration, loader));
        while (true) {
            List<ScriptUnit> sound = drafts.stream().filter(ScriptUnit::isSound).toList();
            List<GroovyClass> classes = sound.isEmpty() ? List.of() : compile(sound);
            if (sound.stream().allMatch(ScriptUnit::isSound)) {
                return new CompiledScripts(drafts, properties, classes);
            }
            // Groovy stops after the first phase that has errors, so the others may still have theirs to show.
            sound.stream().filter(ScriptUnit::isSound).forEach(this::parseAgain);
        }
    }

    private void parseAgain(ScriptUnit draft) {
        draft.methods.clear();
        GroovyParser.parse(draft, configuration, loader);
    }

    private List<GroovyClass> compile(List<ScriptUnit> sound) {
        CompilationUnit unit = new CompilationUnit(configuration, null, loader, loader);
        Map<String, ScriptUnit> byName = new HashMap<>();
        unit.addSource("Target", StubWriter.target(properties));
        for (ScriptUnit draft : sound) {
            byName.put(draft.className, draft);
            unit.addSource(draft.className, StubWriter.script(draft));
        }
        unit.addPhaseOperation(forScripts(byName, ScriptCompiler::adopt), Phases.CONVERSION);
        unit.addPhaseOperation(forScripts(byName, this::checkAndRewrite), Phases.CANONICALIZATION);
        try {
            unit.compile(Phases.CANONICALIZATION);
            if (sound.stream().allMatch(ScriptUnit::isSound)) {
                unit.compile(Phases.CLASS_GENERATION);
            }
        } catch (RuntimeException | GroovyBugError | StackOverflowError e) {
            blame(unit.getErrorCollector(), byName, e);
        }
        return unit.getClasses();
    }

    private static ISourceUnitOperation forScripts(
            Map<String, ScriptUnit> byName, BiConsumer<ScriptUnit, SourceUnit> step) {
        return source ->
                Optional.ofNullable(byName.get(source.getName())).ifPresent(draft -> step.accept(draft, source));
    }

    private static void adopt(ScriptUnit draft, SourceUnit source) {
        ClassNode stub = source.getAST().getClasses().get(0);
        stub.putNodeMetaData(ScriptUnit.class, draft);
        draft.methods.forEach(stub::addMethod);
    }

    private void checkAndRewrite(ScriptUnit draft, SourceUnit source) {
        draft.methods.forEach(new AllowList(draft, properties)::check);
        draft.methods.forEach(new ExpressionTransform(draft, source)::visitMethod);
    }

    private static void blame(ErrorCollector errors, Map<String, ScriptUnit> byName, Throwable thrown) {
        for (int i = 0; i < errors.getErrorCount(); i++) {
            if (errors.getError(i) instanceof SyntaxErrorMessage error) {
                Optional.ofNullable(byName.get(error.getCause().getSourceLocator()))
                        .ifPresent(draft -> draft.error(error));
            }
        }
        if (byName.values().stream().allMatch(ScriptUnit::isSound)) {
            // Groovy itself gave up. It usually names the class that it was working on.
            Matcher named = Pattern.compile("WitsScript\\d+").matcher(String.valueOf(thrown.getMessage()));
            ScriptUnit culprit = named.find() ? byName.get(named.group()) : null;
            (culprit == null ? byName.values() : List.of(culprit)).forEach(ScriptUnit::cannotCompile);
        }
    }
}
