package dev.wits.workspace.pattern;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.PartEdits;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.scenario.Staging;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds ready patterns to behaviours, with all that they need, each as one step to undo. */
public record PatternEdits(Workspace workspace, Declarations declarations) {
    /**
     * What came of adding one.
     *
     * @param part its branch, state or option
     * @param remark tells the designer what else was added or is used
     */
    public record Added(Address part, String remark) {}

    /** Adds a pattern to a tree, a machine, a utility selector or a {@code Do}, unless that has it already. */
    public Added add(ReadyPattern pattern, Element subject) {
        Optional<Element> present = partFrom(pattern, subject);
        if (present.isPresent()) {
            return new Added(Address.of(present.get()), "It has that pattern already. Duplicate it to have two.");
        }
        List<String> remarks = new ArrayList<>();
        Address part = workspace.together("Add " + pattern.name(), Address.of(subject), () -> {
            Element behavior = NodeIds.definitionOf(subject);
            Address owner = Address.of(behavior);
            FittedPattern fitted = new FittedPattern(
                    pattern,
                    variableNames(pattern, behavior),
                    routeFor(pattern, remarks),
                    outline().space(),
                    workspace.document(owner.file()).orElseThrow());
            // Laying a route adds nothing before the behaviour, nor inside it, so its addresses hold.
            workspace.apply(insertion(fitted, find(Address.of(subject))));
            Element holder = find(Address.of(subject));
            declareVariables(fitted, owner, remarks);
            addSensors(fitted, owner, remarks);
            return Address.of(
                    partFrom(pattern, workspace.follow(holder).orElseThrow()).orElseThrow());
        });
        return new Added(
                part, "Added " + pattern.name() + (remarks.isEmpty() ? "" : ", with ") + inWords(remarks) + ".");
    }

    private static Optional<Element> partFrom(ReadyPattern pattern, Element subject) {
        Stream<Element> parts = subject.is(Definitions.MACHINE, Definitions.UTILITY)
                ? subject.children().stream()
                : subject.descendants();
        return parts.filter(part -> isFrom(pattern, part)).findFirst();
    }

    private static boolean isFrom(ReadyPattern pattern, Element part) {
        return pattern.made(part)
                || part.child(MachineParts.DO)
                        .filter(work -> work.nodes().stream().anyMatch(pattern::made))
                        .isPresent();
    }

    private Edit insertion(FittedPattern fitted, Element subject) {
        if (subject.is(Definitions.MACHINE)) {
            return new PatternStates(fitted, Address.of(subject)).add();
        }
        return subject.is(Definitions.UTILITY)
                ? option(fitted, subject)
                : new PatternBranches(fitted, new NodeEdits(declarations)).addTo(subject);
    }

    /** An option's guard is checked at every decision, so only one that nothing outranks can hold on past it. */
    private static Edit option(FittedPattern fitted, Element selector) {
        Set<String> taken =
                selector.children().stream().map(option -> option.value("Name")).collect(Collectors.toSet());
        ElementTemplate option = Ids.given(ElementTemplate.of(ScoringParts.OPTION), fitted.document())
                .with("Name", FreshNames.like(fitted.name(), " ", name -> !taken.contains(name)))
                .with("When", fitted.guard())
                .with("Rank", fitted.urgency() == 0 ? "" : String.valueOf(fitted.urgency()))
                .with("Interruptible", fitted.urgency() == ReadyPattern.ALL.size() - 1 ? "false" : "")
                .holding(ElementTemplate.of(MachineParts.DO).holding(fitted.work()));
        InsertionPoint place = selector.children(ScoringParts.OPTION).stream()
                .filter(other -> other.number("Rank", 0) < fitted.urgency())
                .findFirst()
                .map(InsertionPoint::before)
                .orElseGet(() -> PartEdits.endOfItsKind(selector, ScoringParts.OPTION));
        return DefinitionEdits.addPart("", place, option);
    }

    private Map<String, String> variableNames(ReadyPattern pattern, Element behavior) {
        Map<String, String> names = new LinkedHashMap<>();
        for (Element variable : pattern.variables()) {
            String wish = variable.value("Name");
            names.put(
                    wish,
                    filledBySensor(pattern, wish, behavior)
                            .orElseGet(() -> FreshNames.like(wish, "", name -> isFree(name, behavior))));
        }
        return names;
    }

    /** Returns the variable that an earlier pattern's sensor fills in place of one, since it may have been renamed. */
    private static Optional<String> filledBySensor(ReadyPattern pattern, String variable, Element behavior) {
        return pattern.sensors().stream()
                .filter(sensor -> sensor.value("Into").equals(variable))
                .flatMap(sensor -> copyIn(behavior, sensor).stream())
                .map(copy -> copy.variable("Into"))
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    /** A pattern takes over a variable only if that is the agent's own Target, and nothing here could be using it. */
    private boolean isFree(String name, Element behavior) {
        Optional<Element> known = visible(name, behavior);
        Pattern word = Pattern.compile("\\b" + name + "\\b");
        return known.isEmpty()
                || (!known.get().is(Parts.PARAMETER)
                        && known.get().value("Type").equalsIgnoreCase(ValueType.TARGET.name())
                        && known.get().value("Scope").matches("(?i)|Agent")
                        && behavior.descendants()
                                .filter(inner -> !inner.has(Trait.VARIABLE) && !inner.is(Parts.COMMENT))
                                .noneMatch(inner ->
                                        inner.is(TreeNodes.RUN) || inner.has(Trait.INCLUDES) || mentions(inner, word)));
    }

    private static boolean mentions(Element element, Pattern word) {
        return word.matcher(element.text()).find()
                || element.attributes().stream()
                        .anyMatch(attribute -> !attribute.is("Name")
                                && word.matcher(attribute.value()).find());
    }

    private Optional<Element> visible(String name, Element behavior) {
        return outline().variablesOf(behavior).stream()
                .filter(variable -> variable.value("Name").equals(name))
                .reduce((inherited, own) -> own);
    }

    private void declareVariables(FittedPattern fitted, Address behavior, List<String> remarks) {
        fitted.names().values().forEach(name -> {
            boolean isNew = visible(name, find(behavior)).isEmpty();
            if (isNew) {
                workspace.apply(DefinitionEdits.addVariable(behavior, name, ValueType.TARGET.name()));
            }
            remarks.add(0, (isNew ? "the new variable " : "the existing variable ") + name);
        });
    }

    private void addSensors(FittedPattern fitted, Address behavior, List<String> remarks) {
        List<Element> missing = fitted.pattern().sensors().stream()
                .filter(sensor -> copyIn(find(behavior), sensor).isEmpty())
                .toList();
        for (Element sensor : missing) {
            workspace.apply(StateEdits.withPart(behavior, Parts.SENSORS)
                    .then(sensors -> DefinitionEdits.append(sensors, fitted.copyOf(sensor))));
        }
        if (!missing.isEmpty()) {
            remarks.add(missing.size() == 1 ? "a sensor" : missing.size() + " sensors");
        }
    }

    /** A sensor without settings, such as sight, is also there if the designer has added one of its type. */
    private static Optional<Element> copyIn(Element behavior, Element sensor) {
        boolean isPlain = sensor.is(TreeNodes.ACTION) && !sensor.hasAttribute("Into");
        return behavior.child(Parts.SENSORS).stream()
                .flatMap(sensors -> sensors.enabledNodes().stream())
                .filter(node -> PatternIds.isFrom(sensor.value("Id"), node)
                        || (isPlain && node.value("Type").equalsIgnoreCase(sensor.value("Type"))))
                .findFirst();
    }

    private String routeFor(ReadyPattern pattern, List<String> remarks) {
        String wish = pattern.branch()
                .descendants()
                .map(node -> node.value("Route"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
        Staging staging = new Staging(workspace);
        if (wish.isEmpty() || !staging.hasSandbox()) {
            return wish;
        }
        Element scenario = staging.scenarioOrNew();
        Optional<String> known = staging.likeliestRoute(scenario);
        if (known.isEmpty()) {
            workspace.apply(staging.layRoute(scenario, wish));
        }
        remarks.add((known.isEmpty() ? "the new route “" : "the route “") + known.orElse(wish) + "” in "
                + scenario.value("Name"));
        return known.orElse(wish);
    }

    private static String inWords(List<String> things) {
        int last = things.size() - 1;
        return last < 1
                ? String.join("", things)
                : String.join(", ", things.subList(0, last)) + " and " + things.get(last);
    }

    private Element find(Address address) {
        return workspace.find(address).orElseThrow();
    }

    private ProjectOutline outline() {
        return new ProjectOutline(workspace.documents());
    }
}
