package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;
import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.OutputElement;
import dev.wits.program.text.Spelling;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Translates a chart's states and transitions. Their order is kept, since it settles conflicts. */
final class StateTranslator {
    private static final Set<String> STATES = Set.of("state", "parallel", "final", "history");

    /** Looking for a close name is slow, and a chart with more unknown targets than this has other troubles. */
    private static final int MOST_SUGGESTIONS = 200;

    private final Set<String> names = new HashSet<>();
    private final DataTranslator data;
    private final ActionTranslator actions;
    private final EventDeclarations events;
    private final ImportReport report;
    private final Map<String, Integer> timesWanted = new HashMap<>();
    private int unknownTargets;
    private boolean readsIgnoredEvents;

    StateTranslator(
            List<Element> elements,
            DataTranslator data,
            ActionTranslator actions,
            EventDeclarations events,
            ImportReport report) {
        this.data = data;
        this.actions = actions;
        this.events = events;
        this.report = report;
        for (Element element : elements) {
            String id = element.value("id");
            if (!STATES.contains(element.tag()) || id.isEmpty()) {
                continue;
            }
            if (!names.add(id)) {
                report.error(element, "another state has the id " + quote(id) + "; rename one of them");
            } else if (!id.matches("[^\\s,]+")) {
                report.error(element, "an id cannot hold a space or a comma; rename " + quote(id));
            }
        }
    }

    void fill(OutputElement machine) {
        Element root = machine.element();
        List<OutputElement> atStart = new ArrayList<>(data.atStart());
        atStart.addAll(initial(machine));
        content(machine);
        if (readsIgnoredEvents) {
            // In Wits an event becomes the current one only if it fires a transition.
            machine.add(new OutputElement("Transition", root).with("Event", "*").madeUp());
        }
        OutputElement first = machine.children.stream()
                .filter(child -> STATES.contains(child.element().tag()))
                .findFirst()
                .orElse(null);
        if (first == null) {
            report.error(root, "the chart has no states; add one");
        } else if (!atStart.isEmpty()) {
            // A state that is left at once does the work that comes before the chart's own first states.
            String to = machine.attributes.getOrDefault("Initial", requireNonNull(first.attributes.get("Name")));
            String name = unusedName("Start");
            OutputElement leave =
                    new OutputElement("Transition", root).with("To", to).add(atStart);
            machine.with("Initial", name)
                    .children
                    .add(0, new OutputElement("State", root).with("Name", name).add(leave));
        }
    }

    private void content(OutputElement parent) {
        for (Element child : SupportedElements.childrenOf(parent.element())) {
            switch (child.tag()) {
                case "state", "parallel" -> parent.add(state(named("State", child)));
                case "final" -> parent.add(state(named("Final", child)));
                case "history" -> parent.add(history(child));
                case "transition" -> parent.add(transition(child));
                case "onentry" -> parent.add(new OutputElement("OnEnter", child).add(actions.in(child)));
                case "onexit" -> parent.add(new OutputElement("OnExit", child).add(actions.in(child)));
                default -> {} // <initial>, <datamodel> and <script> are read with their owner.
            }
        }
    }

    private OutputElement state(OutputElement state) {
        state.with("Parallel", state.element().is("parallel") ? "true" : "");
        List<OutputElement> bindings = data.onFirstEntry(state.element());
        if (!bindings.isEmpty()) {
            OutputElement once = new OutputElement("Once", state.element())
                    .add(new OutputElement("Sequence", state.element()).add(bindings));
            state.add(new OutputElement("OnEnter", state.element()).add(once));
        }
        List<OutputElement> onInitial = initial(state);
        if (!onInitial.isEmpty()) {
            state.add(new OutputElement("OnInitial", state.element()).add(onInitial));
        }
        content(state);
        return state;
    }

    /** Sets a state's {@code Initial}, and returns what is done on the way there. */
    private List<OutputElement> initial(OutputElement state) {
        state.with("Initial", targets(state.element(), "initial"));
        List<OutputElement> onTheWay = new ArrayList<>();
        for (Element initial : SupportedElements.childrenOf(state.element())) {
            if (initial.is("initial")) {
                if (state.attributes.containsKey("Initial")) {
                    report.error(initial, "the initial state is given twice; keep one");
                }
                onTheWay.addAll(byDefault(initial, state, "Initial"));
            }
        }
        return onTheWay;
    }

    private OutputElement history(Element element) {
        OutputElement history =
                named("History", element).with("Deep", element.value("type").equals("deep") ? "true" : "");
        return element.children("transition").isEmpty() ? history : history.add(byDefault(element, history, "To"));
    }

    /** Puts the target of an element's lone transition in an attribute, and returns its actions. */
    private List<OutputElement> byDefault(Element owner, OutputElement into, String attribute) {
        List<Element> transitions = SupportedElements.childrenOf(owner);
        if (transitions.size() != 1) {
            report.error(owner, "this takes one <transition>, not " + transitions.size() + "; give it one");
            return List.of();
        }
        Element transition = transitions.get(0);
        if (transition.value("target").isEmpty()
                || !transition.value("event").isEmpty()
                || !transition.value("cond").isEmpty()) {
            report.error(transition, "in " + owner + " it is always taken; give it a target, and no event or cond");
        }
        into.with(attribute, targets(transition, "target"));
        return actions.in(transition);
    }

    private OutputElement transition(Element element) {
        readsIgnoredEvents |=
                element.value("event").isEmpty() && element.value("cond").contains("_event");
        return new OutputElement("Transition", element)
                .with("Event", events(element))
                .with("When", element.value("cond").isEmpty() ? "" : actions.condition(element))
                .with("To", targets(element, "target"))
                .with("Internal", element.value("type").equals("internal") ? "true" : "")
                .add(actions.in(element));
    }

    private String events(Element transition) {
        List<String> descriptors = EventDeclarations.descriptorsOf(transition);
        for (String event : descriptors) {
            if (event.contains(",")) {
                report.error(transition, "an event's name cannot hold a comma; separate names with spaces");
            } else if (event.equals("error") || event.startsWith("error.")) {
                report.warning(
                        transition,
                        "Wits reports a fault in the log and raises no " + quote(event)
                                + " event; send it yourself if this is to be taken");
            }
            events.noteAwaited(event, transition);
        }
        return String.join(", ", descriptors);
    }

    private String targets(Element element, String attribute) {
        List<String> targets = SupportedElements.words(element.value(attribute));
        for (String target : targets) {
            if (!names.contains(target)) {
                String advice = Spelling.advice(
                        target, unknownTargets++ < MOST_SUGGESTIONS ? names : Set.of(), "check its name");
                report.error(
                        element, element.locationOf(attribute), "no state has the id " + quote(target) + "; " + advice);
            }
        }
        return String.join(", ", targets);
    }

    private OutputElement named(String tag, Element element) {
        String id = element.value("id");
        return new OutputElement(tag, element)
                .with("Name", id.isEmpty() ? unusedName(tag + element.location().line()) : id);
    }

    private String unusedName(String wanted) {
        String name = wanted;
        while (!names.add(name)) {
            name = wanted + "_" + (timesWanted.merge(wanted, 1, Integer::sum) + 1);
        }
        return name;
    }
}
