package dev.wits.schema.check;

import dev.wits.program.FactQuery;
import dev.wits.program.Parameter;
import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.DeclaredVariable;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows behaviours from where they are given as values to the {@code Run}s that may run them. It pays no heed to the
 * order in which things happen, and none to tests, which a game does not load.
 */
final class JobFlow {
    /** The holder of all that the files hand to the game's code, any of which that code may hand back. */
    private static final Object GAME = new Object();

    /** A blackboard's variable. An agent's has a holder for each behaviour that writes to it. */
    private record Shared(String name, ValueType type, Variable.Home home, String writer) {}

    /** What its callers give a parameter, as against what is written to it. */
    private record Given(Variable parameter) {}

    /** A parameter of an event or of a kind of fact, or a property of entities. */
    private record Field(Namespace namespace, String owner, String name) {}

    /** A node, and the behaviour whose variables it sees. */
    private record Use(CheckedNode node, String behavior) {}

    private final Declarations declarations;
    private final Companions companions = new Companions();

    /** The behaviours in each holder, and where each was given. A behaviour's own variable is its own holder. */
    private final Map<Object, Map<String, Location>> held = new HashMap<>();

    private boolean changed;

    private JobFlow(Declarations declarations) {
        this.declarations = declarations;
    }

    static Jobs through(List<CheckedNode> definitions, Declarations declarations) {
        JobFlow flow = new JobFlow(declarations);
        List<Use> uses = flow.usesIn(definitions);
        TypedNode.allIn(definitions).forEach(flow::noteSet);
        do {
            flow.changed = false;
            uses.forEach(flow::follow);
            flow.changed |= flow.companions.update();
        } while (flow.changed);
        Map<String, List<Jobs.Job>> reaching = new HashMap<>();
        for (Use use : uses) {
            if (Jobs.areRunBy(use.node().element())) {
                reaching.put(Jobs.keyOf(use.node().element()), flow.jobsAmong(flow.valuesOf(use, "Behavior")));
            }
        }
        return new Jobs(flow.jobsAmong(BehaviorValues.in(definitions, declarations)), reaching);
    }

    static boolean holdsBehaviors(Expr expr) {
        return expr.type().itemOrSelf().equals(ValueType.BEHAVIOR);
    }

    private List<Use> usesIn(List<CheckedNode> definitions) {
        List<CheckedNode> played = definitions.stream()
                .filter(definition -> !definition.is(Definitions.TEST))
                .toList();
        List<Use> uses = new ArrayList<>();
        for (CheckedNode node : TypedNode.allIn(played)) {
            if (node.element().has(Trait.INCLUDES)) {
                String includer = behaviorAround(node.element());
                declarations
                        .sets()
                        .possibleMembersOf(node.element())
                        .forEach(member -> companions.add(includer, behaviorAround(member)));
            }
            List<Expr> all = new ArrayList<>();
            node.forEachExpr(all::add);
            if (all.stream().anyMatch(JobFlow::holdsBehaviors)) {
                uses.add(new Use(node, behaviorAround(node.element())));
            }
        }
        return uses;
    }

    /** A set shares the variables of whatever includes it, as a behaviour does those of whatever runs it. */
    private void noteSet(CheckedNode node) {
        if (node.type().has(Trait.INCLUDES) || node.is(SetParts.EXTEND)) {
            companions.add(behaviorAround(node.element()), node.text(node.is(SetParts.EXTEND) ? "With" : "Set"));
        }
    }

    private String behaviorAround(Element element) {
        return declarations
                .behaviorAround(element)
                .map(BehaviorDeclaration::name)
                .orElse("");
    }

    private List<Jobs.Job> jobsAmong(Map<String, Location> values) {
        List<Jobs.Job> jobs = new ArrayList<>();
        values.forEach((name, given) ->
                declarations.behavior(name).ifPresent(behavior -> jobs.add(new Jobs.Job(behavior, given))));
        return jobs;
    }

    private void follow(Use use) {
        CheckedNode node = use.node();
        Element element = node.element();
        node.forEachExpr(expr -> {
            if (expr instanceof Expr.Call call) {
                add(GAME, valuesOf(call.operands(), use, element.location()));
            }
        });
        write(node.values().get("Variable"), use, valuesOf(use, "Value"));
        write(node.values().get("Into"), use, valuesOf(use, "In"));
        if (node.is(TreeNodes.RUN)) {
            for (Jobs.Job job : jobsAmong(valuesOf(use, "Behavior"))) {
                companions.add(use.behavior(), job.behavior().name());
                pass(use, job.behavior());
            }
        } else if (node.type().typeAttribute().isPresent()) {
            declarations.typeNamedBy(element, node.type()).ifPresent(type -> pass(use, type));
        } else {
            declarations.behavior(use.behavior()).ifPresent(spawned -> pass(use, spawned));
            node.arguments().keySet().stream()
                    .filter(declarations.properties()::containsKey)
                    .forEach(name -> add(new Field(Namespace.PROPERTY, "", name), valuesOf(use, name)));
        }
    }

    private void pass(Use use, BehaviorDeclaration callee) {
        use.node()
                .arguments()
                .forEach((name, argument) -> Spelling.find(name, callee.parameters(), Parameter::name)
                        .ifPresent(parameter -> {
                            add(new Given(parameter.variable()), valuesOf(use, name));
                            if (parameter.isOutput()) {
                                write(argument, use, heldBy(parameter.variable()));
                            }
                        }));
    }

    private void pass(Use use, TypeDeclaration type) {
        CheckedNode node = use.node();
        Namespace namespace = node.type().typeAttribute().orElseThrow().namespace();
        if (namespace != Namespace.EVENT && namespace != Namespace.FACT) {
            passToGame(use, type);
            return;
        }
        for (Parameter parameter : type.parameters()) {
            if (node.is(PlanNodes.FIND_FACT)) {
                write(
                        node.arguments().get(parameter.name() + PlanNodes.INTO),
                        use,
                        fieldOf(namespace, type, parameter.name()));
            } else if (!node.is(PlanNodes.REMOVE_FACT)) {
                add(new Field(namespace, type.name(), parameter.name()), valuesOf(use, parameter.name()));
            }
        }
    }

    private void passToGame(Use use, TypeDeclaration type) {
        Map<String, Location> given = new TreeMap<>();
        for (Parameter parameter : type.parameters()) {
            if (!parameter.isOutput()) {
                boolean isGiven = use.node().arguments().containsKey(parameter.name());
                merge(given, isGiven ? valuesOf(use, parameter.name()) : defaultOf(parameter.variable()));
            }
        }
        add(GAME, given);
        type.parameters().stream()
                .filter(Parameter::isOutput)
                .forEach(output -> write(use.node().arguments().get(output.name()), use, answerTo(given)));
    }

    /** Code that is given behaviours is taken to choose among those. */
    private Map<String, Location> answerTo(Map<String, Location> given) {
        return given.isEmpty() ? heldBy(GAME) : given;
    }

    private void write(@Nullable Expr target, Use use, Map<String, Location> values) {
        if (target instanceof Expr.Read read && holdsBehaviors(read)) {
            add(holderOf(read.variable(), use.behavior()), values);
        }
    }

    private static Object holderOf(Variable variable, String writer) {
        return switch (variable.home()) {
            case AGENT -> new Shared(variable.name(), variable.type(), variable.home(), writer);
            case TEAM, WORLD -> new Shared(variable.name(), variable.type(), variable.home(), "");
            case LOCAL, IN_PARAMETER, OUT_PARAMETER -> variable;
        };
    }

    /** Returns the behaviours in one of a node's arguments or attributes. */
    private Map<String, Location> valuesOf(Use use, String name) {
        Element element = use.node().element();
        Expr expr =
                use.node().arguments().getOrDefault(name, use.node().values().get(name));
        Location written = element.argument(name).map(Element::location).orElseGet(() -> element.locationOf(name));
        return valuesOf(Stream.ofNullable(expr).toList(), use, written);
    }

    private Map<String, Location> valuesOf(List<Expr> expressions, Use use, Location written) {
        Map<String, Location> values = new TreeMap<>();
        expressions.stream()
                .filter(JobFlow::holdsBehaviors)
                .forEach(expr -> merge(values, valuesOf(expr, use, written)));
        return values;
    }

    private Map<String, Location> valuesOf(Expr expr, Use use, Location written) {
        if (expr instanceof Expr.Constant constant) {
            return named(constant, written);
        }
        if (expr instanceof Expr.Read read) {
            return read(read.variable(), use.behavior());
        }
        if (expr instanceof Expr.EventField field) {
            return carriedIn(field.name(), NodeIds.definitionOf(use.node().element()));
        }
        if (expr instanceof Expr.Property property) {
            return heldBy(new Field(Namespace.PROPERTY, "", property.name()));
        }
        FactQuery query = FactQuery.of(expr).orElse(null);
        if (query != null) {
            return declarations
                    .type(Namespace.FACT, query.kind())
                    .map(kind -> fieldOf(Namespace.FACT, kind, query.wanted()))
                    .orElse(Map.of());
        }
        boolean takesOut = expr instanceof Expr.Apply apply && apply.operation() == Operation.WITHOUT;
        Map<String, Location> ofOperands =
                valuesOf(takesOut ? expr.operands().subList(0, 1) : expr.operands(), use, written);
        return expr instanceof Expr.Call ? answerTo(ofOperands) : ofOperands;
    }

    private Map<String, Location> read(Variable variable, String reader) {
        Map<String, Location> values = new TreeMap<>(defaultOf(variable));
        merge(values, heldBy(new Given(variable)));
        merge(values, heldBy(holderOf(variable, reader)));
        if (variable.home() == Variable.Home.AGENT) {
            companions.of(reader).forEach(writer -> merge(values, heldBy(holderOf(variable, writer))));
            // The agent's own behaviour decides the default.
            companions.callersOf(reader).stream()
                    .flatMap(caller -> declarations.behavior(caller).stream())
                    .flatMap(caller -> Stream.ofNullable(caller.blackboard().get(variable.name())))
                    .distinct()
                    .filter(other -> holderOf(other, "").equals(holderOf(variable, "")))
                    .forEach(other -> merge(values, defaultOf(other)));
        }
        return values;
    }

    /** It is of the events that a definition waits for or, if none of those has the parameter, of any. */
    private Map<String, Location> carriedIn(String name, Element definition) {
        List<String> awaited = definition
                .descendants()
                .filter(element -> element.has(Trait.LISTENS))
                .flatMap(element -> NameLists.events(element.value("Event")).stream())
                .toList();
        List<TypeDeclaration> carrying = declarations.types(Namespace.EVENT).stream()
                .filter(event ->
                        event.parameters().stream().anyMatch(it -> it.name().equals(name)))
                .toList();
        List<TypeDeclaration> heard = carrying.stream()
                .filter(event -> awaited.stream()
                        .anyMatch(word -> word.equals("*") || (event.name() + ".").startsWith(word + ".")))
                .toList();
        Map<String, Location> values = new TreeMap<>();
        (heard.isEmpty() ? carrying : heard).forEach(event -> merge(values, fieldOf(Namespace.EVENT, event, name)));
        return values;
    }

    private Map<String, Location> fieldOf(Namespace namespace, TypeDeclaration type, String name) {
        Map<String, Location> values = new TreeMap<>(heldBy(new Field(namespace, type.name(), name)));
        Spelling.find(name, type.parameters(), Parameter::name)
                .ifPresent(parameter -> merge(values, defaultOf(parameter.variable())));
        return values;
    }

    private static Map<String, Location> defaultOf(Variable variable) {
        return variable instanceof DeclaredVariable && variable.initial() instanceof Expr.Constant constant
                ? named(constant, DeclaredVariable.elementOf(variable).locationOf("Default"))
                : Map.of();
    }

    private static Map<String, Location> named(Expr.Constant constant, Location written) {
        Map<String, Location> values = new TreeMap<>();
        BehaviorValues.namedBy(constant.value(), constant.type()).forEach(name -> values.put(name, written));
        return values;
    }

    private Map<String, Location> heldBy(Object holder) {
        return held.getOrDefault(holder, Map.of());
    }

    private void add(Object holder, Map<String, Location> values) {
        changed |= merge(held.computeIfAbsent(holder, unused -> new TreeMap<>()), values);
    }

    private static boolean merge(Map<String, Location> into, Map<String, Location> values) {
        int before = into.size();
        values.forEach(into::putIfAbsent);
        return into.size() > before;
    }
}
