package dev.wits.workspace.code;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import dev.wits.schema.xml.TextOffsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Remembers what is wrong with a project's scripts, because compiling is slow. A script is compiled again only when its
 * text, or something that it can see, has changed. One thread may compile while another reads.
 */
public final class ScriptProblems {
    private final Function<Map<Element, Scope>, List<Finding>> compiler;
    private volatile Map<Key, List<Fault>> known = Map.of();

    /** All that decides whether a script compiles. */
    private record Key(String text, List<Object> names) {}

    /** A problem, placed in its script's text so that it outlasts edits elsewhere in the file. */
    private record Fault(int index, boolean isError, String message, FindingCause cause) {}

    private record Script(Element element, Scope scope, Key key) {}

    /** The compiler is given scripts, each with what it can see. */
    public ScriptProblems(Function<Map<Element, Scope>, List<Finding>> compiler) {
        this.compiler = compiler;
    }

    /** Returns the problems of those scripts that have been compiled as they now are. It never waits. */
    public List<Finding> knownIn(Project project) {
        Map<Key, List<Fault>> faults = known;
        return scriptsOf(project).stream()
                .flatMap(script ->
                        faults.getOrDefault(script.key, List.of()).stream().map(fault -> place(fault, script.element)))
                .toList();
    }

    /** Compiles the scripts that have changed. */
    public void compile(Project project) {
        List<Script> scripts = scriptsOf(project);
        Map<Element, Scope> changed = new LinkedHashMap<>();
        scripts.stream()
                .filter(script -> !known.containsKey(script.key))
                .forEach(script -> changed.put(script.element, script.scope));
        if (changed.isEmpty()) {
            return;
        }
        List<Finding> findings = compiler.apply(changed);
        Map<Key, List<Fault>> latest = new HashMap<>();
        scripts.forEach(
                script -> latest.put(script.key, known.getOrDefault(script.key, faultsOf(script.element, findings))));
        known = latest;
    }

    private static List<Script> scriptsOf(Project project) {
        Declarations declarations = project.declarations();
        List<Script> scripts = new ArrayList<>();
        for (CheckedNode node : TypedNode.allIn(project.definitions())) {
            Element element = node.element();
            // Without its blackboard, each of its variables would be one more error.
            if (node.is(TreeNodes.SCRIPT)
                    && declarations
                            .behaviorAround(element)
                            .filter(BehaviorDeclaration::whole)
                            .isPresent()) {
                Scope scope = declarations.scopeAt(element);
                scripts.add(new Script(element, scope, new Key(element.text(), namesIn(scope))));
            }
        }
        return scripts;
    }

    private static List<Object> namesIn(Scope scope) {
        List<?> functions = scope.functions().values().stream()
                .map(function -> List.of(function.name(), function.result(), describe(function.parameters())))
                .toList();
        return List.of(
                describe(scope.variables().values()),
                scope.properties(),
                scope.eventFields(),
                Set.copyOf(scope.states()),
                scope.valueTypes(),
                functions);
    }

    private static List<?> describe(Collection<Variable> variables) {
        return variables.stream()
                .map(variable -> List.of(variable.name(), variable.type(), variable.home()))
                .toList();
    }

    private static List<Fault> faultsOf(Element script, List<Finding> findings) {
        int[] offsets = TextOffsets.of(script);
        List<Fault> faults = new ArrayList<>();
        for (Finding finding : findings) {
            int offset = finding.location().offset();
            int index = Arrays.binarySearch(offsets, offset);
            if (finding.location().source().equals(script.source()) && (index >= 0 || offset == script.start())) {
                faults.add(new Fault(index, finding.isError(), finding.message(), finding.cause()));
            }
        }
        return faults;
    }

    private static Finding place(Fault fault, Element script) {
        int[] offsets = TextOffsets.of(script);
        int index = Math.min(fault.index, script.text().length() - 1);
        Location location = index < 0 ? script.location() : script.source().at(offsets[index]);
        return new Finding(location, fault.isError, fault.message, fault.cause);
    }
}
