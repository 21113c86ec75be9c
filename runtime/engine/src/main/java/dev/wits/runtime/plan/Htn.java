package dev.wits.runtime.plan;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Frame;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.Blueprint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A hierarchical task network. */
final class Htn extends Planner {
    private final Item root;

    /** The method of each task. */
    private final Map<Task, Item> methods = new HashMap<>();

    Htn(Blueprint node) {
        super(node, argumentsOf(node));
        List<Item> all = read(List.of(children), node.source());

        for (Task task : known) {
            if (task instanceof Part part && part.source.is(PlanNodes.TASK)) {
                methods.put(part, all.get((int) part.source.number("Method")));
            }
        }
        root = all.get(0);
    }

    private static Arguments argumentsOf(Blueprint node) {
        Frame frame = node.siteOf(node.source()).frame();
        List<Variable> own = frame.behavior().own();
        return new Arguments(
                own,
                own.stream()
                        .map(variable -> (Cell) requireNonNull(frame.variables().get(variable)))
                        .toList());
    }

    private List<Item> read(List<Task> tasks, CompiledNode parent) {
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < tasks.size(); i++) {
            Task task = tasks.get(i);
            CompiledNode source = parent.children().get(i);
            known.add(task);
            if (task instanceof Part part) {
                items.add(new Item(Item.kindOf(source), task, read(part.inside(), source)));
            } else {
                arguments.noteStep(task, source);
                items.add(new Item(Item.kindOf(source), task, List.of()));
            }
        }
        return items;
    }

    @Override
    Verdict search(Search search) {
        return new Decomposition(search, methods).from(root);
    }
}
