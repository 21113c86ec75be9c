package dev.wits.schema.compiler;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Extension;
import dev.wits.program.LevelFolder;
import dev.wits.program.Palette;
import dev.wits.program.Program;
import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.schema.check.BehaviorValues;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.check.ExtendedBodies;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Source;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Document;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** Compiles a project that has no errors. */
public final class ProgramCompiler {
    private final Project project;
    private final Declarations declarations;
    private final NodeCompiler nodes;
    private final Map<String, CompiledBehavior> behaviors = new LinkedHashMap<>();
    private final Map<String, CompiledBehavior> reusable = new LinkedHashMap<>();
    private final Map<String, CompiledNode> archetypes = new LinkedHashMap<>();
    private final List<CompiledNode> scenarios = new ArrayList<>();
    private final List<Extension> extensions = new ArrayList<>();

    private ProgramCompiler(Project project) {
        this.project = project;
        this.declarations = project.declarations();
        this.nodes = new NodeCompiler(declarations);
    }

    /** Compiles what a game runs. It pays nothing for what only tests name, and needs only the types that it uses. */
    public static Compilation forGame(Project project) {
        ProgramCompiler compiler = new ProgramCompiler(project);
        List<CheckedNode> played = withoutTests(project);
        compiler.addAll(played);
        Set<String> used = compiler.typesUsedIn(played);
        Source builtIn = project.palette().source();
        return compiler.finish(played, (namespace, type) -> switch (namespace) {
            case EVENT, FACT -> !type.element().source().equals(builtIn);
            default -> used.contains(namespace + " " + type.name());
        });
    }

    /** Compiles the steps of tests too, and keeps every type for their mocks. */
    public static Compilation forTests(Project project) {
        ProgramCompiler compiler = new ProgramCompiler(project);
        compiler.addAll(project.definitions());
        return compiler.finish(project.definitions(), (namespace, type) -> true);
    }

    /**
     * Compiles one behaviour that a tool has cut out of a project, which may have errors elsewhere.
     *
     * @param referenced the target or consideration that each name in it stands for
     */
    public static Compilation ofExcerpt(
            Project project, BehaviorDeclaration main, CheckedNode body, Map<String, CheckedNode> referenced) {
        ProgramCompiler compiler = new ProgramCompiler(project);
        compiler.behaviors.put(main.name(), compiler.compile(main, body));
        referenced.forEach((name, node) -> compiler.reusable.put(name, compiler.compile(node)));
        return compiler.finish(List.of(), (namespace, type) -> true);
    }

    private static List<CheckedNode> withoutTests(Project project) {
        return project.definitions().stream()
                .filter(definition -> !definition.is(Definitions.TEST))
                .toList();
    }

    private void addAll(List<CheckedNode> definitions) {
        declarations
                .behaviors()
                .forEach(behavior -> behaviors.put(behavior.name(), compile(behavior, project.bodyOf(behavior))));
        for (ExtendedBodies extended : project.extensions()) {
            List<CompiledNode> bodies =
                    extended.bodies().stream().map(nodes::compile).toList();
            extensions.add(new Extension(extended.archetypes(), extended.variant(), bodies));
        }
        String first = project.scenario().map(scenario -> scenario.text("Name")).orElse("");
        for (CheckedNode definition : definitions) {
            String name = definition.text("Name");
            if (Definitions.REUSABLE.contains(definition.type())) {
                reusable.put(name, compile(requireNonNull(project.bodies().get(name))));
            } else if (definition.is(Definitions.ARCHETYPE)) {
                archetypes.put(name, nodes.compile(definition));
            } else if (definition.is(Definitions.SCENARIO)) {
                scenarios.add(name.equals(first) ? 0 : scenarios.size(), nodes.compile(definition));
            } else if (definition.is(Definitions.TEST)) {
                nodes.compile(definition);
            }
        }
    }

    private CompiledBehavior compile(CheckedNode named) {
        return compile(declarations.behaviorAround(named.element()).orElseThrow(), named);
    }

    private CompiledBehavior compile(BehaviorDeclaration behavior, CheckedNode body) {
        return new CompiledBehavior(
                behavior.name(), nodes.compile(body), behavior.blackboard(), behavior.own(), behavior.parameters());
    }

    private Set<String> typesUsedIn(List<CheckedNode> definitions) {
        Set<String> used = new HashSet<>();
        for (CheckedNode node : TypedNode.allIn(definitions)) {
            node.type().typeAttribute().ifPresent(type -> used.add(type.namespace() + " " + node.text(type.name())));
            node.forEachExpr(expr -> {
                if (expr instanceof Expr.Call call) {
                    used.add(Namespace.FUNCTION + " " + call.function().name());
                }
            });
        }
        return used;
    }

    private Compilation finish(List<CheckedNode> played, BiPredicate<Namespace, TypeDeclaration> needed) {
        List<DeclaredType> types = new ArrayList<>();
        for (Namespace namespace : Namespace.values()) {
            declarations.types(namespace).stream()
                    .filter(type -> needed.test(namespace, type))
                    .forEach(type -> types.add(declarations.compiled(namespace, type)));
        }
        Map<String, Map<String, Variable>> blackboards = new LinkedHashMap<>();
        declarations.blackboards().forEach(blackboard -> blackboards.put(blackboard.name(), blackboard.variables()));
        Program program = new Program(
                declarations.space(),
                new Palette(types, declarations.properties()),
                blackboards,
                behaviors,
                reusable,
                archetypes,
                scenarios,
                extensions,
                BehaviorValues.in(played, declarations).keySet(),
                eventNames(),
                levels(),
                Map.of());
        return new Compilation(project, program, nodes.checked());
    }

    private Set<String> eventNames() {
        Set<String> names = new LinkedHashSet<>();
        TypedNode.allIn(withoutTests(project)).forEach(node -> names.addAll(NameLists.events(node)));
        names.remove("*");
        return names;
    }

    private LevelFolder levels() {
        return project.scenario().stream()
                .flatMap(scenario -> project.files().stream()
                        .filter(file -> file.source().equals(scenario.element().source())))
                .map(Document::levels)
                .findFirst()
                .orElse(new LevelFolder("", Map.of()));
    }
}
