package dev.wits.groovy;

import static java.util.Objects.requireNonNull;

import dev.wits.program.expression.Expr;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.engine.state.ValueLimits;
import dev.wits.runtime.script.Scripts;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Element;
import groovy.lang.Range;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.codehaus.groovy.tools.GroovyClass;
import org.jspecify.annotations.Nullable;

/** A project's scripts as classes, which are loaded only when a behaviour is linked. */
final class CompiledScripts implements Scripts {
    private record Compiled(String className, List<Expr> names, Scope scope) {}

    private final List<Finding> problems;
    private final TargetProperties properties;
    private final Map<Element, Compiled> scripts = new HashMap<>();
    private final ClassLoader loader;

    CompiledScripts(List<ScriptUnit> drafts, TargetProperties properties, List<GroovyClass> classes) {
        this.problems = drafts.stream()
                .flatMap(draft -> draft.problems().stream())
                .sorted(Finding.READING_ORDER)
                .toList();
        this.properties = properties;
        for (ScriptUnit draft : drafts) {
            scripts.put(
                    draft.source.element(), new Compiled(draft.className, draft.names.used(), draft.source.scope()));
        }
        Map<String, byte[]> code =
                classes.stream().collect(Collectors.toMap(GroovyClass::getName, GroovyClass::getBytes));
        this.loader = new ClassLoader(CompiledScripts.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = code.get(name);
                if (bytes == null) {
                    return super.findClass(name);
                }
                byte[] metered = LibraryCalls.metered(bytes);
                return defineClass(name, metered, 0, metered.length);
            }
        };
    }

    @Override
    public List<Finding> problems() {
        return problems;
    }

    @Override
    public Function<LiveAgent, Status> link(Element script, Function<Expr, Value> link) {
        Function<@Nullable Object, Status> meaning =
                result -> result instanceof Status status ? status : Status.of(!Objects.equals(result, false));
        return link(script, link, () -> {}, meaning);
    }

    @Override
    public Function<LiveAgent, String> linkForValue(Element script, Function<Expr, Value> link, Runnable watchdog) {
        return link(script, link, watchdog, CompiledScripts::show);
    }

    private static String show(@Nullable Object result) {
        if (!(result instanceof Range)) {
            new WorkMeter(() -> {}).chargeFor(result);
        }
        String text = String.valueOf(result);
        ValueLimits.checkText(text.length());
        return text;
    }

    private <T> Function<LiveAgent, T> link(
            Element script, Function<Expr, Value> link, Runnable watchdog, Function<@Nullable Object, T> meaning) {
        Compiled compiled = requireNonNull(scripts.get(script));
        List<Value> values = compiled.names.stream().map(link).toList();
        ScriptRun.Script linked = new ScriptRun.Script(script, compiled.scope, compiled.names, values, properties);
        ScriptBase prototype = load(compiled.className);
        return agent -> new ScriptRun(agent, linked, new WorkMeter(watchdog)).take(prototype.fresh(), meaning);
    }

    private ScriptBase load(String className) {
        try {
            return loader.loadClass(className)
                    .asSubclass(ScriptBase.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A compiled script cannot be loaded", e);
        }
    }
}
