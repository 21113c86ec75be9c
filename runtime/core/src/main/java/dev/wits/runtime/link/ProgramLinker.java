package dev.wits.runtime.link;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Configuration;
import dev.wits.runtime.engine.Frame;
import dev.wits.runtime.engine.Keeper;
import dev.wits.runtime.engine.Layout;
import dev.wits.runtime.engine.Program;
import dev.wits.runtime.engine.Rounds;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.expression.Expr;
import dev.wits.schema.expression.Variable;
import dev.wits.schema.expression.Variable.Home;
import dev.wits.schema.project.Behavior;
import dev.wits.schema.project.Chart;
import dev.wits.schema.project.Declared;
import dev.wits.schema.project.Node;
import dev.wits.schema.project.Parameter;
import dev.wits.schema.text.Limits;
import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Links one behaviour, with a fresh copy of every behaviour it runs at each place that runs it. */
final class ProgramLinker {
    final Linker library;
    final Layout layout = new Layout();
    final Listeners listeners = new Listeners();

    private final Behavior main;
    private final @Nullable Cell[] shared;
    private final List<Task> nodes = new ArrayList<>();
    private final List<Integer> parents = new ArrayList<>();
    private final Map<Value, Long> argumentSizes = new HashMap<>();
    private final Set<Cell> facts = new LinkedHashSet<>();
    private int runningWord;

    ProgramLinker(Linker library, Behavior main) {
        this.library = library;
        this.main = main;
        this.shared = library.shared.newTable();
    }

    Program link() {
        // Nobody passes arguments to an agent's own behaviour, so its parameters are plain variables.
        Map<Variable, Value> parameters = new LinkedHashMap<>();
        for (Parameter parameter : main.parameters()) {
            parameters.put(
                    parameter.variable(), SharedVariables.local(parameter.variable(), keeper(null, main.element())));
        }
        Task root = linkAll(call(main, null, parameters));
        return new Program(root, rounds(root, true), root.site().frame(), nodes, parents, shared, facts, layout);
    }

    /** Starts one use of a behaviour, and returns its root, yet to be linked. */
    NodeLinker call(Behavior behavior, @Nullable Site caller, Map<Variable, Value> parameters) {
        Node body = library.body(behavior.name());
        Configuration machine = body.is(Definitions.MACHINE)
                ? new Configuration(new Chart(body), keeper(caller, body.element()))
                : null;
        Frame frame = frame(behavior, caller, parameters, machine);
        return new NodeLinker(this, body.is(Definitions.TREE) ? body.children().get(0) : body, frame);
    }

    Frame frame(
            Behavior behavior,
            @Nullable Site caller,
            Map<Variable, Value> parameters,
            @Nullable Configuration machine) {
        Map<Variable, Value> variables = new LinkedHashMap<>();
        behavior.shared().forEach(variable -> variables.put(variable, sharedCell(variable)));
        behavior.own()
                .forEach(variable ->
                        variables.put(variable, SharedVariables.local(variable, keeper(caller, behavior.element()))));
        variables.putAll(parameters);
        Map<Element, Cell> candidates = new HashMap<>();
        return new Frame(
                behavior,
                caller,
                Collections.unmodifiableMap(variables),
                machine,
                owner -> candidates.computeIfAbsent(
                        owner,
                        unused -> new Cell(
                                "", Home.LOCAL, keeper(caller, owner).slot("candidate", ValueType.TARGET, null))));
    }

    Keeper keeper(@Nullable Site caller, Element owner) {
        return new Keeper(layout, library.keys(), caller, owner, owner);
    }

    Rounds rounds(Task body, boolean admitsOld) {
        return listeners.rounds(
                body,
                admitsOld,
                keeper(body.site().frame().caller(), body.site().element()));
    }

    /** Calls one of the game's factories. */
    <T> T fromGame(Element element, NodeSetup setup, Function<NodeSetup, T> factory) {
        try {
            return factory.apply(setup);
        } catch (RuntimeException e) {
            LoadException refusal = refusal(
                    element, "the game's factory for " + setup.typeName() + " threw " + e + "; mend the factory");
            refusal.initCause(e);
            throw refusal;
        }
    }

    Cell tableOf(Declared fact) {
        Cell table = sharedCell(library.tableOf(fact));
        facts.add(table);
        return table;
    }

    private Cell sharedCell(Variable variable) {
        int number = library.shared.numberOf(variable);
        Cell cell = shared[number];
        if (cell == null) {
            cell = SharedVariables.cell(variable, Home.AGENT, layout);
            shared[number] = cell;
        }
        return cell;
    }

    /** Numbers parents before their children, and makes them after. It keeps its own stack, since trees can be deep. */
    private Task linkAll(NodeLinker root) {
        Deque<Iterator<NodeLinker>> unvisited =
                new ArrayDeque<>(List.of(List.of(root).iterator()));
        Deque<NodeLinker> open = new ArrayDeque<>();
        while (!open.isEmpty() || unvisited.element().hasNext()) {
            if (unvisited.element().hasNext()) {
                NodeLinker node = unvisited.element().next();
                number(node, nodes.size() + open.size(), open.size());
                parents.add(open.stream()
                        .filter(NodeLinker::runs)
                        .findFirst()
                        .map(NodeLinker::index)
                        .orElse(-1));
                open.push(node);
                unvisited.push(node.expand().iterator());
            } else {
                unvisited.pop();
                nodes.add(open.pop().make());
            }
        }
        return root.made();
    }

    private void number(NodeLinker node, int index, int depth) {
        // Checking has counted the calls that name their behaviour. These limits catch those that choose it later.
        if (index == Limits.NODES || depth == Limits.EXPANDED_NESTING) {
            throw refusal(main.element(), index == Limits.NODES ? Limits.TOO_MANY_NODES : Limits.TOO_DEEP_EXPANDED);
        }
        if (index % Task.PER_WORD == 0) {
            runningWord = layout.ints(1);
        }
        node.number(index, runningWord);
    }

    /** An argument is evaluated wherever it is read, so one that is passed down and doubled grows without bound. */
    void measureArgument(Value argument, Expr written, Site call) {
        long size = sizeOf(written, call.frame());
        if (size > Limits.NODES) {
            throw refusal(
                    call.element(),
                    "an argument has more than 1,000,000 parts once the arguments in it are expanded, which is the"
                            + " limit; keep it in a variable");
        }
        argumentSizes.put(argument, size);
    }

    private long sizeOf(Expr expr, Frame frame) {
        if (expr instanceof Expr.Read read) {
            return argumentSizes.getOrDefault(frame.variables().get(read.variable()), 1L);
        }
        return 1
                + expr.operands().stream()
                        .mapToLong(operand -> sizeOf(operand, frame))
                        .sum();
    }

    private static LoadException refusal(Element element, String message) {
        return new LoadException(List.of(element.location().error(message)));
    }
}
