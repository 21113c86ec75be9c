package dev.wits.program.bundle;

import dev.wits.program.CompiledNode;
import dev.wits.program.Planning;
import dev.wits.program.StateChart;
import dev.wits.program.StateChart.State;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What an engine relies on in the shape of one definition's nodes. The checker makes sure of the same in a source. */
final class NodeShapes {
    private static final Set<ElementType> ONLY_OF_PLANNER_NODES =
            Set.of(Definitions.HTN, PlanNodes.METHOD, Definitions.GOAP);

    private final List<State<CompiledNode>> states;
    private final Map<CompiledNode, State<CompiledNode>> stateOf = new HashMap<>();

    /** A key is unique in its definition if it begins with "/", and otherwise among its siblings. */
    private final Set<String> keysInDefinition = new HashSet<>();

    NodeShapes(CompiledNode definition) {
        states = new StateChart<>(definition).states();
        states.forEach(state -> stateOf.put(state.node(), state));
    }

    /** Says what is wrong with a node, apart from those inside it. Ask once about each, with a set that its siblings share. */
    Optional<String> flawIn(CompiledNode node, Set<String> keysAmongSiblings) {
        String kind = node.type().name();
        CompiledNode parent = node.parent().orElse(node);
        int count = node.children().size();
        if (count < node.type().children().fewest()
                || count > node.type().children().most()) {
            return Optional.of(kind + " cannot have " + count + " children");
        } else if (!hasUniqueKey(node, parent, keysAmongSiblings)) {
            return Optional.of("two nodes have the key " + Spelling.quote(node.ownKey()));
        } else if (!mayStandIn(node, parent)) {
            return Optional.of(kind + " cannot stand in " + parent.type().name() + " like this");
        } else if (!isComplete(node)) {
            return Optional.of(node.path() + " lacks something that it needs");
        } else if (!leadsToStates(node)) {
            return Optional.of(node.path() + " leads to states that cannot be entered from there");
        }
        return Optional.empty();
    }

    private boolean hasUniqueKey(CompiledNode node, CompiledNode parent, Set<String> keysAmongSiblings) {
        if (node.ownKey().startsWith("/")) {
            return keysInDefinition.add(node.ownKey());
        }
        return parent.children().size() + parent.parts().size() == 1 || keysAmongSiblings.add(node.ownKey());
    }

    private boolean mayStandIn(CompiledNode node, CompiledNode parent) {
        if (node.is(ScoringParts.CONSIDERATION) && parent.type().has(ElementType.Trait.CONSIDERATION)) {
            return parent.has(BuiltInType.Trait.COMBINES);
        } else if (node.is(ScoringParts.TARGET) && parent.has(BuiltInType.Trait.TRIES)) {
            return true;
        } else if (node.is(Parts.SENSORS)) {
            return parent.parts(Parts.SENSORS).size() == 1;
        } else if (node.is(MachineParts.DO) && node.find("Repeat").isPresent() && !parent.is(MachineParts.STATE)) {
            return false;
        } else if (!node.type().isTreeNode()) {
            return node.is(MachineParts.FINAL)
                    ? !(parent.is(MachineParts.STATE) && parent.flag("Parallel"))
                    : !ScoringParts.SINGLE.contains(node.type())
                            || parent.is(TreeNodes.ACTION)
                            || parent.parts(node.type()).size() == 1;
        }
        List<ElementType> homes = Planning.homesOf(node.type());
        if (!homes.isEmpty() || ONLY_OF_PLANNER_NODES.contains(parent.type())) {
            return homes.contains(parent.type());
        }
        return parent.is(PlanNodes.EFFECTS)
                ? Planning.isChange(node)
                : !parent.is(PlanNodes.TASK) || Planning.isBinding(node);
    }

    private boolean isComplete(CompiledNode node) {
        if (node.is(TreeNodes.CONDITION)) {
            return node.find("That").isPresent() != node.find("Type").isPresent();
        } else if (node.is(TreeNodes.PICK) || node.has(BuiltInType.Trait.TRIES)) {
            return !node.parts(ScoringParts.TARGET).isEmpty();
        } else if (node.is(TestSteps.REGION)) {
            boolean bounded =
                    node.find("Bottom").isPresent() && node.find("Top").isPresent();
            return node.list("Corners", Object.class).size() >= 3
                    && (!bounded || node.number("Bottom") < node.number("Top"));
        } else if (node.is(TreeNodes.FOR_EACH)) {
            ValueType into = node.value("Into").type();
            return node.find("In").isPresent()
                    ? node.parts(ScoringParts.TARGET).isEmpty()
                            && !into.isList()
                            && into.list().accepts(node.value("In").type())
                    : !node.parts(ScoringParts.TARGET).isEmpty() && into.equals(ValueType.TARGET);
        } else if (node.is(ScoringParts.OPTION)) {
            return !node.parts(MachineParts.DO).isEmpty();
        } else if (node.is(TreeNodes.ACTION)) {
            return node.parts(ScoringParts.TARGET).stream()
                    .allMatch(target -> target.find("For").isPresent());
        } else if (node.is(PlanNodes.TASK)) {
            return node.number("Method") >= 0
                    && node.number("Method") < node.definition().children().size();
        } else if (node.is(Definitions.ARCHETYPE)) {
            return node.find("Behavior").isPresent();
        }
        return !node.is(Definitions.HTN) || !node.children().isEmpty();
    }

    private boolean leadsToStates(CompiledNode node) {
        if (node.is(MachineParts.TRANSITION)) {
            return canBeEntered(node.list("To", Integer.class), states.get(0));
        }
        State<CompiledNode> state = stateOf.get(node);
        if (state != null && state.isHistory()) {
            List<Integer> to = node.list("To", Integer.class);
            return !state.parent().children().isEmpty()
                    && canBeEntered(to, state.parent())
                    && to.stream()
                            .map(states::get)
                            .noneMatch(it -> it.isHistory() && it.parent().equals(state.parent()));
        } else if (state != null && node.find("Initial").isPresent()) {
            List<Integer> initial = node.list("Initial", Integer.class);
            return state.isParallel() ? initial.isEmpty() : states.size() > 1 && canBeEntered(initial, state);
        }
        return true;
    }

    private boolean canBeEntered(List<Integer> numbers, State<CompiledNode> around) {
        List<Integer> sorted = numbers.stream().sorted().toList();
        return sorted.stream().allMatch(number -> number > around.index() && number < around.end())
                && IntStream.range(1, sorted.size())
                        .allMatch(i -> states.get(sorted.get(i - 1)).isInAnotherRegionThan(states.get(sorted.get(i))));
    }
}
