package dev.wits.workspace.pattern;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.machine.MachineStates;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts a pattern into a machine, as a state at its top. Each less urgent state gets a way into it, and it gets one into each
 * more urgent state, and back to the state at rest. That is the one which the machine begins in.
 */
record PatternStates(FittedPattern fitted, Address machine) {
    private static final String IDLE = "Idle";
    private static final String STAY = "5s";

    /** Points at the state. */
    Edit add() {
        return Edit.deciding("", machine, (document, element) -> {
            Optional<Element> rest = restOf(element);
            if (fitted.urgency() > 0) {
                Edit ready = rest.isPresent()
                        ? Edit.pointingAt(machine)
                        : StateEdits.add(
                                machine, ElementTemplate.of(MachineParts.STATE).with("Name", IDLE));
                return ready.then(unused -> addState()).then(this::connect);
            }
            return rest.filter(PatternStates::isBlank)
                    .map(this::fill)
                    .orElseGet(() -> addState().then(this::connect));
        });
    }

    private static Optional<Element> restOf(Element machine) {
        return MachineStates.inside(machine)
                .filter(state -> state.is(MachineParts.STATE) && !state.isDisabled())
                .min(Comparator.comparing(state -> !state.value("Name").equals(machine.value("Initial"))));
    }

    private static boolean isBlank(Element state) {
        return state.children().stream().allMatch(child -> child.is(MachineParts.TRANSITION, Parts.COMMENT));
    }

    private Edit addState() {
        return Edit.deciding(
                "",
                machine,
                (document, element) -> StateEdits.add(
                                machine, ElementTemplate.of(MachineParts.STATE).with("Name", fitted.name()))
                        .then(this::giveWork));
    }

    /** The state that stood in for this one, or that the designer has left empty, gets its work. */
    private Edit fill(Element rest) {
        Element owner = NodeIds.definitionOf(rest);
        String old = rest.value("Name");
        boolean isRenamed = old.equals(IDLE)
                && !owner.xml().contains("inState")
                && MachineStates.inside(owner)
                        .noneMatch(state -> state.value("Name").equals(fitted.name()));
        Edit edit = Edit.pointingAt(rest);
        if (isRenamed) {
            for (Element inner : ElementQueries.within(owner).toList()) {
                String attribute = inner.equals(rest) ? "Name" : inner.is(MachineParts.TRANSITION) ? "To" : "Initial";
                if (inner.value(attribute).equals(old)) {
                    edit = edit.then(unused -> ValueEdits.set(Address.of(inner), attribute, fitted.name()));
                }
            }
        }
        return edit.then(unused -> Edit.pointingAt(rest)).then(this::giveWork);
    }

    private Edit giveWork(Element state) {
        ElementTemplate work = ElementTemplate.of(MachineParts.DO)
                .with("Repeat", fitted.runsToItsEnd() ? "" : "true")
                .holding(fitted.work());
        Address address = Address.of(state);
        return DefinitionEdits.addAfter("", address, work, Parts.COMMENT).then(unused -> Edit.pointingAt(address));
    }

    private Edit connect(Element added) {
        Element owner = NodeIds.definitionOf(added);
        Element rest = restOf(owner).orElseThrow();
        List<Edit> ways = new ArrayList<>();
        for (Element other : owner.children(MachineParts.STATE)) {
            int urgency = urgencyOf(other);
            if (urgency > fitted.urgency()) {
                guardInto(other).ifPresent(guard -> ways.add(way(added, other, "When", guard)));
            } else if (fitted.urgency() > 0 && !other.equals(added) && !other.equals(rest) && urgency >= 0) {
                ways.add(way(other, added, "When", fitted.guard()));
            }
        }
        if (fitted.urgency() > 0) {
            ways.add(way(rest, added, "When", fitted.guard()));
            ways.addAll(waysBack(added, rest));
        } else if (!rest.equals(added)) {
            ways.addAll(waysOn(rest, added));
        }
        Address address = Address.of(added);
        return Edit.of("", address, (document, unused) -> Edit.applyAll(document, ways, address));
    }

    /** A pattern without a guard follows the designer's own first state: once its work ends, or else after a while. */
    private List<Edit> waysOn(Element rest, Element added) {
        boolean ends = rest.child(MachineParts.DO)
                .filter(work -> !work.isDisabled() && !work.value("Repeat").equalsIgnoreCase("true"))
                .isPresent();
        List<String> taken = rest.children(MachineParts.TRANSITION).stream()
                .map(way -> way.value("On"))
                .toList();
        if (!ends || taken.contains("Success")) {
            return List.of(way(rest, added, "After", STAY));
        }
        return Stream.of("Success", "Failure")
                .filter(ending -> !taken.contains(ending))
                .map(ending -> way(rest, added, "On", ending))
                .toList();
    }

    private List<Edit> waysBack(Element state, Element rest) {
        if (!fitted.runsToItsEnd()) {
            String guard = fitted.guard();
            String over = guard.matches("\\w+ != null") ? guard.replace("!=", "==") : "!(" + guard + ")";
            return List.of(way(state, rest, "When", over));
        }
        Edit done = way(state, rest, "On", "Success");
        return fitted.pattern().branch().is(TreeNodes.RETRY)
                ? List.of(done)
                : List.of(done, way(state, rest, "On", "Failure"));
    }

    /** Returns -1 for a state of the designer's own. */
    private static int urgencyOf(Element state) {
        return state.child(MachineParts.DO).stream()
                .flatMap(work -> work.nodes().stream())
                .flatMap(node -> ReadyPattern.behind(node).stream())
                .mapToInt(ReadyPattern::urgency)
                .findFirst()
                .orElse(-1);
    }

    /** Takes the guard from a way that leads there already, so that any tuning of it is kept. */
    private static Optional<String> guardInto(Element state) {
        return NodeIds.definitionOf(state)
                .descendants()
                .filter(way ->
                        way.is(MachineParts.TRANSITION) && way.value("To").equals(state.value("Name")))
                .map(way -> way.value("When"))
                .filter(guard -> !guard.isEmpty())
                .findFirst();
    }

    /** The first written of two transitions wins, so each goes before those to less urgent states. */
    private Edit way(Element from, Element to, String trigger, String value) {
        Set<String> asUrgent = NodeIds.definitionOf(to).children(MachineParts.STATE).stream()
                .filter(state -> urgencyOf(state) >= urgencyOf(to))
                .map(state -> state.value("Name"))
                .collect(Collectors.toSet());
        return Edit.deciding(
                "",
                Address.of(from),
                (document, source) -> DefinitionEdits.addPart(
                        "",
                        source.children(MachineParts.TRANSITION).stream()
                                .filter(other -> !asUrgent.contains(other.value("To")))
                                .findFirst()
                                .map(InsertionPoint::before)
                                .orElse(InsertionPoint.inside(source)),
                        Ids.given(ElementTemplate.of(MachineParts.TRANSITION), document)
                                .with(trigger, value)
                                .with("To", to.value("Name"))));
    }
}
