package dev.wits.schema.compiler;

import dev.wits.program.Chart;
import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.Setting;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.Steps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.catalogue.Variant;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.project.Candidates;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Identities;
import dev.wits.schema.project.NameLists;
import dev.wits.schema.project.Node;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles checked nodes: fills in their defaults, resolves their names, and gives each its key and its origin. */
final class NodeCompiler {
    private final Declarations declarations;
    private final Identities identities = new Identities();
    private final StateKeys keys = new StateKeys();
    private final Map<CompiledNode, Node> checked = new HashMap<>();

    /** What names mean in one definition. */
    private record Context(Chart<Node> chart, Map<String, Integer> methods) {}

    NodeCompiler(Declarations declarations) {
        this.declarations = declarations;
    }

    /** Returns what each node so far was compiled from. */
    Map<CompiledNode, Node> checked() {
        return checked;
    }

    CompiledNode compile(Node definition) {
        Map<String, Integer> methods = new HashMap<>();
        if (definition.is(Definitions.HTN)) {
            definition.children().forEach(method -> methods.put(method.text("Name"), methods.size()));
        }
        return compile(definition, null, new Context(new Chart<>(definition), methods));
    }

    private CompiledNode compile(Node node, @Nullable Node parent, Context context) {
        Element element = node.element();
        String variant = declarations
                .variantNamedBy(element, node.type())
                .map(Variant::name)
                .orElse("");
        Map<String, Expr> values = new HashMap<>();
        for (Setting setting :
                Setting.of(node.type(), variant, Optional.ofNullable(parent).map(Node::type))) {
            valueOf(setting, node, !variant.isEmpty(), context).ifPresent(value -> values.put(setting.name(), value));
        }
        resolve(node, parent, values);
        List<CompiledNode> children = new ArrayList<>();
        node.children().forEach(child -> children.add(compile(child, node, context)));
        List<CompiledNode> parts = new ArrayList<>();
        for (Node part : node.parts()) {
            if (Setting.isCompiled(part.type())) {
                parts.add(compile(part, node, context));
            }
        }
        CompiledNode compiled = new CompiledNode(
                node.type(),
                variant,
                values,
                variant.isEmpty() ? node.arguments() : Map.of(),
                children,
                parts,
                keys.of(element),
                originOf(element));
        checked.put(compiled, node);
        return compiled;
    }

    private static Optional<Expr> valueOf(Setting setting, Node node, boolean isBuiltIn, Context context) {
        String name = setting.name();
        if (setting.content() == Setting.Content.VALUE) {
            Expr given = node.values().get(name);
            if (given == null && isBuiltIn) {
                given = node.arguments().get(name);
            }
            return given != null ? Optional.of(given) : Node.defaultOf(setting.attribute());
        }
        Object value = switch (setting.content()) {
            case STATES ->
                NameLists.states(context.chart(), node, name).stream()
                        .map(Chart.State::index)
                        .toList();
            case EVENTS -> NameLists.events(node);
            case TAGS -> NameLists.names(node.text(name));
            case METHOD -> context.methods().get(node.text(name));
            default ->
                node.is(TreeNodes.TRAP)
                        ? node.element().value("That")
                        : node.element().text();
        };
        return Optional.of(constant(setting.attribute().type(), value));
    }

    /** Fills in what a file may leave to be worked out: the behaviour of an archetype, and the parameter of a target. */
    private void resolve(Node node, @Nullable Node parent, Map<String, Expr> values) {
        ElementType type = node.type();
        if (type.equals(Definitions.ARCHETYPE) || type.equals(Steps.SCENARIO_ENTITY)) {
            String behavior = declarations.archetypes().behaviorOf(node.element());
            if (!behavior.isEmpty()) {
                values.put("Behavior", constant(ValueType.BEHAVIOR, behavior));
            }
        } else if (type.equals(ScoringParts.TARGET) && parent != null && parent.is(TreeNodes.ACTION)) {
            Candidates.targetsOf(parent.element(), declarations.parametersOf(parent.element(), parent.type()))
                    .forEach((parameter, target) -> {
                        if (target.equals(node.element())) {
                            values.put("For", constant(ValueType.STRING, parameter));
                        }
                    });
        }
    }

    private Origin originOf(Element element) {
        Location at = element.location();
        return new Origin(
                at.source().name(), at.line(), at.column(), identities.labelOf(element), identities.ordinalOf(element));
    }

    private static Expr constant(ValueType type, @Nullable Object value) {
        return new Expr.Constant(type, value, Expr.Span.NONE);
    }
}
