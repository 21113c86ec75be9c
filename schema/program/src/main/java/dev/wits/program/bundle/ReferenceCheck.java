package dev.wits.program.bundle;

import dev.wits.program.Chart;
import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.Program;
import dev.wits.program.Setting;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.Steps;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks that whatever the nodes of a bundle refer to is in it. */
record ReferenceCheck(Program program, JsonObject bundle) {
    void check() throws BadBundle {
        for (String name : program.behaviorValues()) {
            if (!program.behaviors().containsKey(name)) {
                throw bundle.damaged("there is no behaviour " + Spelling.quote(name));
            }
        }
        for (CompiledNode definition : program.definitions()) {
            check(
                    definition,
                    definition.is(Definitions.MACHINE)
                            ? new Chart<>(definition).states().size()
                            : 0);
        }
    }

    private void check(CompiledNode node, int states) throws BadBundle {
        for (Setting setting : Setting.of(node.type(), node.variant(), Optional.empty())) {
            if (!leadsSomewhere(node, setting, states)) {
                throw bundle.damaged("the " + setting.name() + " of " + node.path() + " refers to nothing");
            }
        }
        for (Map.Entry<String, Expr> argument : node.arguments().entrySet()) {
            if (!takes(node, argument.getKey(), argument.getValue())) {
                throw bundle.damaged(node.path() + " cannot take this " + Spelling.quote(argument.getKey()));
            }
        }
        for (CompiledNode part : node.parts()) {
            check(part, states);
        }
        for (CompiledNode child : node.children()) {
            check(child, states);
        }
    }

    private boolean leadsSomewhere(CompiledNode node, Setting setting, int states) {
        if (setting.content() == Setting.Content.STATES) {
            return node.list(setting.name(), Integer.class).stream().allMatch(state -> state > 0 && state < states);
        }
        if (setting.content() == Setting.Content.METHOD) {
            double method = node.number(setting.name());
            return method >= 0 && method < node.definition().children().size();
        }
        Namespace namespace = setting.attribute().namespace();
        boolean isBehavior = setting.attribute().type().equals(ValueType.BEHAVIOR);
        if ((namespace == Namespace.NONE && !isBehavior)
                || node.text(setting.name()).isEmpty()) {
            return true;
        }
        String name = node.text(setting.name());
        return switch (namespace) {
            case NONE -> program.behaviors().containsKey(name);
            case ARCHETYPE -> program.archetypes().containsKey(name);
            case NAMED_CONSIDERATION, NAMED_TARGET -> program.reusable().containsKey(name);
            case PROPERTY -> program.palette().properties().containsKey(name);
            case EVENT, BLACKBOARD, VARIANT -> true;
            default ->
                !node.variant().isEmpty()
                        || program.palette().type(namespace, name).isPresent();
        };
    }

    /** What is given to an event is checked when the game's own events are known. */
    private boolean takes(CompiledNode node, String name, Expr value) {
        if (node.type().typeNamespace() == Namespace.EVENT
                || (node.is(Steps.SCENARIO_ENTITY)
                        && program.palette().properties().containsKey(name))) {
            return true;
        }
        CompiledNode spawner = node.is(Definitions.VARIANT) ? node.definition() : node;
        List<Parameter> parameters = program.palette()
                .typeNamedBy(node)
                .map(DeclaredType::parameters)
                .or(() -> Optional.ofNullable(program.behaviors().get(spawner.text("Behavior")))
                        .map(CompiledBehavior::parameters))
                .orElse(List.of());
        for (Parameter parameter : parameters) {
            if (parameter.name().equals(name)) {
                return parameter.takes(value);
            } else if (node.is(PlanNodes.FIND_FACT) && name.equals(parameter.name() + PlanNodes.INTO)) {
                return value instanceof Expr.Read;
            }
        }
        return false;
    }
}
