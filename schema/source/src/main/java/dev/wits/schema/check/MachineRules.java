package dev.wits.schema.check;

import dev.wits.program.StateChart;
import dev.wits.program.StateChart.State;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.NameLists;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The rules of state machines that the catalogue cannot state. */
public record MachineRules(StateChart<CheckedNode> chart, Findings findings) {

    public static void check(CheckedNode machine, Findings findings) {
        StateChart<CheckedNode> chart = new StateChart<>(machine);
        if (chart.states().size() == 1) {
            findings.add(machine.error("<Machine> needs a <State> inside it; add one"));
        }
        chart.states().forEach(new MachineRules(chart, findings)::check);
    }

    private void check(State<CheckedNode> state) {
        CheckedNode node = state.node();
        if (state.index() > 0) {
            checkName(state, node);
        }
        if (state.isHistory()) {
            checkHistory(state);
        } else if (node.is(MachineParts.FINAL) && state.parent().isParallel()) {
            findings.add(
                    node.error("a <Final> cannot be a region of a parallel state; put it inside one of the regions"));
        } else if (state.isParallel() && node.values().containsKey("Initial")) {
            findings.add(node.error("Initial", "a parallel state enters all its regions; remove Initial"));
        } else {
            checkInside(state, node, "Initial");
        }
        List<CheckedNode> bodies = node.parts(MachineParts.DO);
        if (bodies.size() > 1) {
            findings.add(bodies.get(1).error("a state has one <Do>; put both nodes in a <Parallel> or a <Sequence>"));
        }
        node.parts(MachineParts.TRANSITION).forEach(transition -> checkTransition(transition, !bodies.isEmpty()));
    }

    private void checkName(State<CheckedNode> state, CheckedNode node) {
        State<CheckedNode> first = chart.byName().get(state.name());
        if (state.name().contains(",")) {
            findings.add(node.error("Name", "commas separate the names of states; leave this one out"));
        } else if (first != null && !first.equals(state) && !state.name().isEmpty()) {
            findings.add(node.error(
                    "Name",
                    Spelling.quote(state.name()) + " is already a state on line "
                            + first.node().element().location().line() + "; rename one of them"));
        }
    }

    private void checkHistory(State<CheckedNode> history) {
        CheckedNode node = history.node();
        if (history.parent().children().isEmpty()) {
            findings.add(node.error(
                    "a <History> remembers the states beside it, and there are none; add some, or remove it"));
        }
        if (checkInside(history.parent(), node, "To").stream()
                .anyMatch(target -> target.isHistory() && target.parent().equals(history.parent()))) {
            findings.add(node.error("To", "a history cannot fall back on a history of the same state; name a state"));
        }
    }

    private List<State<CheckedNode>> checkInside(State<CheckedNode> owner, CheckedNode node, String attribute) {
        List<State<CheckedNode>> targets = checkTargets(node, attribute);
        for (State<CheckedNode> target : targets) {
            if (!owner.holds(target)) {
                String problem = Spelling.quote(target.name()) + " is not inside " + Spelling.quote(owner.name());
                findings.add(node.error(attribute, problem + "; name a state that is"));
            }
        }
        return targets;
    }

    private List<State<CheckedNode>> checkTargets(CheckedNode node, String attribute) {
        Set<String> known = chart.byName().keySet();
        NameLists.names(node.text(attribute)).stream()
                .filter(name -> !known.contains(name))
                .forEach(name -> findings.add(
                        BadValue.missing(0, "state", name, known, Spelling.oneOf(known, "add it, or check its name"))
                                .at(node.element().locationOf(attribute))));
        List<State<CheckedNode>> targets = NameLists.states(chart, node, attribute).stream()
                .sorted(Comparator.comparingInt(State::index))
                .toList();
        for (int i = 1; i < targets.size(); i++) {
            if (!targets.get(i - 1).isInAnotherRegionThan(targets.get(i))) {
                String both = Spelling.quote(targets.get(i - 1).name()) + " and "
                        + Spelling.quote(targets.get(i).name());
                findings.add(node.error(
                        attribute, both + " are not in different regions of a parallel state; keep one of them"));
            }
        }
        return targets;
    }

    private void checkTransition(CheckedNode transition, boolean hasDo) {
        checkTargets(transition, "To");
        List<String> triggers = Stream.of("Event", "After", "On")
                .filter(name -> transition.isWritten(name))
                .toList();
        if (triggers.size() > 1) {
            findings.add(transition.error(
                    "this has both " + triggers.get(0) + " and " + triggers.get(1) + "; make a transition for each"));
        } else if (triggers.contains("On") && !hasDo) {
            findings.add(transition.error("On", "On waits for this state's own <Do>, and it has none; add one"));
        } else if (triggers.contains("Event") && NameLists.events(transition).isEmpty()) {
            findings.add(transition.error("Event", "Event is empty; fill it in, or remove it"));
        }
    }
}
