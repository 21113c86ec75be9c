package dev.wits.program.bundle;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Extension;
import dev.wits.program.Origin;
import dev.wits.program.Palette;
import dev.wits.program.Parameter;
import dev.wits.program.Program;
import dev.wits.program.SettingType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks that whatever the nodes of a bundle refer to is in it, fits, and does not lead back to them. */
final class ProgramCheck {
    private final Program program;
    private final Palette palette;
    private final Function<CompiledNode, Origin> places;

    /** The definitions that each one runs, refers to or extends. */
    private final Map<CompiledNode, List<CompiledNode>> uses = new HashMap<>();

    private final Map<CompiledNode, Long> expandedUses = new HashMap<>();

    /** While an extension is checked, its definitions by their names. */
    private final Map<String, CompiledNode> extended = new HashMap<>();

    ProgramCheck(Program program, Function<CompiledNode, Origin> places) {
        this.program = program;
        this.palette = program.palette();
        this.places = places;
    }

    void check() throws BadBundle {
        for (CompiledNode definition : program.definitions()) {
            List<CompiledNode> used = new ArrayList<>();
            uses.put(definition, used);
            check(definition, new NodeShapes(definition), new HashSet<>(), used);
        }
        for (CompiledNode definition : program.definitions()) {
            countUses(definition, 0);
        }
        for (Extension extension : program.extensions()) {
            expandedUses.clear();
            extended.clear();
            extension.definitions().forEach(definition -> extended.put(definition.text("Name"), definition));
            for (CompiledNode definition : extension.definitions()) {
                countUses(definition, 0);
            }
        }
    }

    private void check(CompiledNode node, NodeShapes shapes, Set<String> siblingKeys, List<CompiledNode> used)
            throws BadBundle {
        Optional<String> flaw = shapes.flawIn(node, siblingKeys);
        if (flaw.isPresent()) {
            throw damaged(node, flaw.get());
        }
        List<SettingType> settings = SettingType.of(node.type(), node.variant(), Optional.empty());
        for (int i = 0; i < settings.size(); i++) {
            SettingType setting = settings.get(i);
            if (setting.attribute().type().kind() == ValueType.Kind.STRING
                    && node.values().get(setting.name()) instanceof Expr.Constant constant
                    && constant.value() instanceof String name
                    && !leadsSomewhere(node, setting, name, used)) {
                throw damaged(node, "the " + setting.name() + " of " + node.path() + " refers to nothing that fits");
            }
        }
        for (Map.Entry<String, Expr> argument : node.arguments().entrySet()) {
            if (!takes(node, argument.getKey(), argument.getValue())) {
                throw damaged(node, node.path() + " cannot take this " + Spelling.quote(argument.getKey()));
            }
        }
        Set<String> keys = new HashSet<>();
        for (int i = 0; i < node.parts().size(); i++) {
            check(node.parts().get(i), shapes, keys, used);
        }
        for (int i = 0; i < node.children().size(); i++) {
            check(node.children().get(i), shapes, keys, used);
        }
    }

    private boolean leadsSomewhere(CompiledNode node, SettingType setting, String name, List<CompiledNode> used) {
        if (setting.attribute().type().equals(ValueType.BEHAVIOR)) {
            return node.is(TreeNodes.RUN)
                    ? note(program.behaviors().get(name), used)
                    : program.behaviors().containsKey(name);
        }
        if (setting.name().equals("For") && node.parent().orElseThrow().is(TreeNodes.ACTION)) {
            // The compiler calls it "Target" if the action has no parameter for it.
            return name.equals("Target")
                    || parametersOf(node.parent().orElseThrow()).stream()
                            .anyMatch(it -> it.name().equalsIgnoreCase(name)
                                    && it.type().equals(ValueType.TARGET)
                                    && !it.isOutput());
        }
        Namespace namespace = setting.attribute().namespace();
        return switch (namespace) {
            case NONE, EVENT, BLACKBOARD -> true;
            case VARIANT ->
                program.archetypes().values().stream()
                        .flatMap(archetype -> archetype.parts(Definitions.VARIANT).stream())
                        .anyMatch(variant -> variant.text("Name").equals(name));
            case ARCHETYPE -> {
                CompiledNode archetype = program.archetypes().get(name);
                yield archetype != null
                        && archetype.text("Behavior").equals(node.text("Behavior"))
                        && used.add(archetype);
            }
            case NAMED_CONSIDERATION, NAMED_TARGET -> {
                CompiledBehavior named = program.reusable().get(name);
                yield named != null
                        && named.definition().type().name().equals(node.type().name())
                        && note(named, used);
            }
            case PROPERTY ->
                palette.properties().getOrDefault(name, ValueType.NULL).isNumber();
            default ->
                node.variant().isEmpty()
                        ? palette.type(namespace, name).isPresent()
                        : node.variant().equalsIgnoreCase(name);
        };
    }

    private static boolean note(@Nullable CompiledBehavior behavior, List<CompiledNode> used) {
        return behavior != null && used.add(behavior.definition());
    }

    /** What is given to an event is checked when the game's own events are known, and what to a job when that is. */
    private boolean takes(CompiledNode node, String name, Expr value) {
        if (node.is(TreeNodes.SEND) || node.runsAJob()) {
            return true;
        }
        ValueType property =
                node.is(TestSteps.SCENARIO_ENTITY) ? palette.properties().get(name) : null;
        if (property != null && value instanceof Expr.Constant && property.accepts(value.type())) {
            return true;
        }
        boolean isWritable = value instanceof Expr.Read read && read.variable().isWritable();
        for (Parameter parameter : parametersOf(node)) {
            if (parameter.name().equals(name)) {
                return parameter.takes(value) && (isWritable || !parameter.isOutput());
            } else if (node.is(PlanNodes.FIND_FACT) && name.equals(parameter.name() + PlanNodes.INTO)) {
                return isWritable && value.type().accepts(parameter.type());
            }
        }
        return false;
    }

    private List<Parameter> parametersOf(CompiledNode node) {
        CompiledNode spawner = node.is(Definitions.VARIANT) ? node.definition() : node;
        return palette.typeNamedBy(node)
                .map(DeclaredType::parameters)
                .or(() -> Optional.ofNullable(program.behaviors().get(spawner.text("Behavior")))
                        .map(CompiledBehavior::parameters))
                .orElse(List.of());
    }

    /** Linking copies a definition for each use, so a circle or a steep fan of them would never be done. */
    private long countUses(CompiledNode definition, int depth) throws BadBundle {
        Long known = expandedUses.get(definition);
        if (known != null) {
            return known;
        }
        if (depth > Limits.NESTING) {
            throw damaged(definition, definition.path() + " is used in a circle, or through too many others");
        }
        long count = 0;
        for (CompiledNode used : requireNonNull(uses.get(definition))) {
            count += 1 + countUses(extended.getOrDefault(used.text("Name"), used), depth + 1);
        }
        if (count > Limits.NODES && !definition.is(Definitions.SCENARIO)) {
            throw damaged(definition, definition.path() + " is too large once its calls are expanded");
        }
        expandedUses.put(definition, count);
        return count;
    }

    private BadBundle damaged(CompiledNode node, String what) {
        return BadBundle.damaged(places.apply(node), what);
    }
}
