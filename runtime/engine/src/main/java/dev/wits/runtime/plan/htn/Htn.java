package dev.wits.runtime.plan.htn;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.VariableChange;
import dev.wits.runtime.plan.FindFact;
import dev.wits.runtime.plan.Planner;
import dev.wits.runtime.plan.PlannerPart;
import dev.wits.runtime.plan.Search;
import dev.wits.runtime.plan.SearchContext;
import dev.wits.runtime.plan.SearchReader;
import dev.wits.runtime.plan.StepArguments;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A hierarchical task network. */
public final class Htn extends Planner {
    private final HtnNode root;

    /** The method of each task. */
    private final Map<Task, HtnNode> methods = new HashMap<>();

    private final Map<Task, HtnNode> nodes = new HashMap<>();

    public Htn(NodeContext node) {
        super(node, new StepArguments(node.siteOf(node.source()).frame()));
        List<HtnNode> all = read(List.of(children), node.source());

        for (Task task : known) {
            if (task instanceof PlannerPart part && part.source.is(PlanNodes.TASK)) {
                methods.put(part, all.get((int) part.source.number("Method")));
            }
        }
        root = all.get(0);
    }

    private List<HtnNode> read(List<Task> tasks, CompiledNode parent) {
        List<HtnNode> items = new ArrayList<>();
        for (int i = 0; i < tasks.size(); i++) {
            Task task = tasks.get(i);
            CompiledNode source = parent.children().get(i);
            known.add(task);
            if (task instanceof PlannerPart part) {
                items.add(new HtnNode(HtnNode.kindOf(source), task, read(part.inside(), source)));
            } else {
                arguments.noteStep(task, source);
                items.add(new HtnNode(HtnNode.kindOf(source), task, List.of()));
            }
            nodes.put(task, items.get(i));
            if (task instanceof VariableChange change) {
                imaginable.add(change.variable());
            } else if (task instanceof FindFact find) {
                imaginable.addAll(find.bound());
            }
        }
        return items;
    }

    @Override
    public Search beginSearch(SearchContext context) {
        return new HtnSearch(context, methods).from(root);
    }

    @Override
    public Search restoreSearch(SearchContext context, SearchReader saved) {
        return new HtnSearch(context, methods).restore(saved, nodes);
    }
}
