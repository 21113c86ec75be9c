package dev.wits.schema.compiler;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.SettingType;
import dev.wits.program.StateChart;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CandidateScope;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.NameLists;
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
    private final NodeIds identities = new NodeIds();
    private final StateKeys keys;
    private final Map<CompiledNode, CheckedNode> checked = new HashMap<>();

    /** What names mean in one definition. */
    private record Context(StateChart<CheckedNode> chart, Map<String, Integer> methods) {}

    NodeCompiler(Declarations declarations) {
        this.declarations = declarations;
        this.keys = new StateKeys(declarations);
    }

    /** Returns what each node so far was compiled from. */
    Map<CompiledNode, CheckedNode> checked() {
        return checked;
    }

    CompiledNode compile(CheckedNode definition) {
        Map<String, Integer> methods = new HashMap<>();
        if (definition.is(Definitions.HTN)) {
            definition.children().forEach(method -> methods.put(method.text("Name"), methods.size()));
        }
        return compile(definition, null, new Context(new StateChart<>(definition), methods));
    }

    private CompiledNode compile(CheckedNode node, @Nullable CheckedNode parent, Context context) {
        Element element = node.element();
        Optional<BuiltInType> builtIn = declarations.variantNamedBy(element, node.type());
        String variant = builtIn.map(BuiltInType::name).orElse("");
        Map<String, Expr> values = new HashMap<>();
        for (SettingType setting :
                SettingType.of(node.type(), variant, Optional.ofNullable(parent).map(CheckedNode::type))) {
            valueOf(setting, node, !variant.isEmpty(), context).ifPresent(value -> values.put(setting.name(), value));
        }
        resolve(node, parent, values);
        List<CompiledNode> children = new ArrayList<>();
        node.children().forEach(child -> children.add(compile(child, node, context)));
        List<CompiledNode> parts = new ArrayList<>();
        for (CheckedNode part : node.parts()) {
            if (SettingType.isCompiled(part.type())) {
                parts.add(compile(part, node, context));
            }
        }
        Map<String, Expr> arguments = variant.isEmpty() ? node.arguments() : Map.of();
        CompiledNode compiled = new CompiledNode(
                node.type(), variant, values, arguments, children, parts, keys.of(element), originOf(element));
        checked.put(compiled, node);
        return compiled;
    }

    private Optional<Expr> valueOf(SettingType setting, CheckedNode node, boolean isBuiltIn, Context context) {
        String name = setting.name();
        if (setting.content() == SettingType.Content.VALUE) {
            Expr given = node.values()
                    .getOrDefault(name, isBuiltIn ? node.arguments().get(name) : null);
            return given != null
                    ? Optional.of(given)
                    : CheckedNode.defaultOf(setting.attribute().scaledTo(declarations.space()));
        }
        Object value = switch (setting.content()) {
            case STATES ->
                NameLists.states(context.chart(), node, name).stream()
                        .map(StateChart.State::index)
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
    private void resolve(CheckedNode node, @Nullable CheckedNode parent, Map<String, Expr> values) {
        ElementType type = node.type();
        if (type.equals(Definitions.ARCHETYPE) || type.equals(TestSteps.SCENARIO_ENTITY)) {
            String behavior = declarations.archetypes().behaviorOf(node.element());
            if (!behavior.isEmpty()) {
                values.put("Behavior", constant(ValueType.BEHAVIOR, behavior));
            }
        } else if (type.equals(ScoringParts.TARGET) && parent != null && parent.is(TreeNodes.ACTION)) {
            CandidateScope.targetsOf(parent.element(), declarations.parametersOf(parent.element(), parent.type()))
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
