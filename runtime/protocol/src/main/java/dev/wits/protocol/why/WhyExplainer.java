package dev.wits.protocol.why;

import static dev.wits.protocol.NodeIndex.label;
import static dev.wits.protocol.NodeIndex.title;
import static dev.wits.protocol.why.NodeStates.because;
import static dev.wits.protocol.why.NodeStates.parentOf;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out {@link Why} from the shape of the files, and how each of their parts last ended. */
final class WhyExplainer {

    private static final int MOST_MEMBERS = 3;

    private final NodeIndex index;
    private final NodeStates states;
    private final long now;
    private final ScoreExplainer scoreExplainer;
    private final PlanExplainer planExplainer;
    private final SetExplainer setExplainer;
    private final MachineExplainer machineExplainer;
    private final JobExplainer jobExplainer;
    private final IdleExplainer idleExplainer;
    private final EntryExplainer entryExplainer;

    /** What the answer has already gone into, so that it cannot go round in a circle. */
    private final Set<Element> asked = new HashSet<>();

    WhyExplainer(NodeIndex index, AgentState mind, String agent) {
        this.index = index;
        this.states = new NodeStates(index, mind);
        this.now = mind.tick();
        this.planExplainer = new PlanExplainer(index, mind);
        this.setExplainer = new SetExplainer(index, mind);
        this.entryExplainer = new EntryExplainer(states);
        this.jobExplainer = new JobExplainer(states);
        this.scoreExplainer = new ScoreExplainer(index, mind);
        this.machineExplainer = new MachineExplainer(states, this::then);
        this.idleExplainer = new IdleExplainer(index, states, agent, this::then);
    }

    Why about(Element element) {
        if (element.isDisabled()) {
            return Why.of(title(element) + " is disabled.");
        }
        if (element.has(Trait.INCLUDES)) {
            return include(element);
        }
        Optional<Why> doubt = setExplainer.doubtAbout(element);
        if (doubt.isPresent()) {
            return doubt.get();
        }
        if (states.isSuspended(element)) {
            return result(element, states.stateOf(element).orElseThrow());
        }
        if (element.is(ScoringParts.OPTION)) {
            return option(element);
        }
        if (element.is(MachineParts.STATE, MachineParts.FINAL)) {
            return machineExplainer.state(element);
        }
        if (element.is(MachineParts.TRANSITION)) {
            return machineExplainer.transition(element);
        }
        if (element.has(Trait.CONSIDERATION) || element.is(ScoringParts.FILTER) || element.has(Trait.TARGET)) {
            return scoreExplainer.about(element);
        }
        if (element.is(Parts.SENSORS)) {
            return sensors(element);
        }
        if (element.is(Definitions.TREE)) {
            List<Element> roots = element.enabledNodes();
            return roots.isEmpty() ? Why.of(title(element) + " is empty.") : about(roots.get(0));
        }
        if (idleExplainer.isUpToAPlanner(element)) {
            return planExplainer.about(element);
        }
        if (element.has(Trait.PLANNER)) {
            return states.current(element)
                    .map(state -> planExplainer.andItsPlan(element, result(element, state)))
                    .orElseGet(() -> idleExplainer.notReached(element));
        }
        if (!element.isNode() && parentOf(element).isPresent()) {
            return about(parentOf(element).orElseThrow());
        }
        return states.current(element)
                .map(state -> andWhatFollows(element, state, result(element, state)))
                .orElseGet(() -> idleExplainer.notReached(element));
    }

    private Why sensors(Element sensors) {
        Element owner = parentOf(sensors).orElseThrow();
        String subject = "The sensors of " + label(owner);
        if (states.isRunning(sensors)) {
            return new SensorsExplainer(states).about(sensors, subject);
        }
        Why off = Why.of(subject + " are off, since they last only as long as that does.");
        return then(off, owner);
    }

    /** Says so if a node that has ended will start again, whatever its result. */
    private static Why andWhatFollows(Element node, NodeState state, Why ended) {
        if (state.status() == Status.RUNNING || state.status() == Status.ABORTED) {
            return ended;
        } else if (node.isIn(Parts.SENSORS)) {
            return ended.and(label(node) + " is a sensor, so that decides nothing, and it starts again.");
        }
        return parentOf(node)
                .filter(work -> work.is(MachineParts.DO) && work.flag("Repeat"))
                .flatMap(NodeStates::parentOf)
                .map(owner -> ended.and("The work of " + label(owner) + " repeats until that state is left."))
                .orElse(ended);
    }

    /** Goes on to a member that is at work or, with none, to the first few. */
    private Why include(Element include) {
        List<Element> members = index.sets().possibleMembersOf(include).stream()
                .filter(member -> setExplainer.doubtAbout(member).isEmpty())
                .toList();
        String names = members.stream().map(NodeIndex::label).collect(Collectors.joining(", "));
        Why answer = Why.of(title(include) + " brings in " + (members.isEmpty() ? "nothing" : names) + ".");
        List<Element> running = members.stream().filter(states::isRunning).toList();
        for (Element member :
                running.isEmpty() ? members.stream().limit(MOST_MEMBERS).toList() : running) {
            answer = answer.and(about(member));
        }
        return answer;
    }

    private Why result(Element node, NodeState state) {
        String since = state.tick() < now ? " on every tick since " + state.tick() + "." : " at tick " + now + ".";
        String running = state.tick() < now ? " has been running since tick " : " starts running at tick ";
        return switch (state.status()) {
            case RUNNING ->
                withGuards(
                        node,
                        state,
                        withItem(
                                node,
                                state,
                                jobExplainer.withItsChoice(
                                        node, because(title(node) + running + state.tick() + ".", state))));
            case SUCCESS, ENDED -> withItem(node, state, because(title(node) + " succeeded" + since, state));
            case REFUSED -> because(title(node) + " was held back by its guard" + since, state);
            case FAILURE ->
                failure(
                        node,
                        withItem(node, state, because(title(node) + " failed" + since, state)),
                        state.cause() != null);
            case SUSPENDED ->
                idleExplainer.untilResumed(
                        node, because(title(node) + " has been suspended since tick " + state.tick() + ".", state));
            case ABORTED -> idleExplainer.blockedAbove(node, Why.of(title(node) + " was aborted at tick " + now + "."));
        };
    }

    /** Adds which item a {@code ForEach} has come to, or that it had none. */
    private Why withItem(Element node, NodeState state, Why result) {
        if (!node.is(TreeNodes.FOR_EACH) || state.cause() != null) {
            return result;
        }
        if (state.status() == Status.SUCCESS
                && node.enabledNodes().stream()
                        .allMatch(child -> states.current(child).isEmpty())) {
            Why empty = result.and("It had no items.");
            return node.child(ScoringParts.TARGET)
                    .map(target -> then(empty, target))
                    .orElse(empty);
        }
        String into = node.variable("Into");
        return states.mind()
                .variable(NodeIds.definitionOf(node).value("Name") + "." + into)
                .or(() -> states.mind().variable(into))
                .filter(unused -> state.status() != Status.SUCCESS)
                .map(item -> result.and("`" + into + "` is " + item.value() + "."))
                .orElse(result);
    }

    private static Why withGuards(Element node, NodeState state, Why running) {
        // An entry tells of the same guard, with its values.
        Why started = node.value("When").isEmpty() || state.entry() != null
                ? running
                : running.and("`" + node.value("When") + "` was true when it started.");
        return node.value("While").isEmpty() ? started : started.and("`" + node.value("While") + "` is still true.");
    }

    private Why failure(Element node, Why failed, boolean explained) {
        if (explained) {
            return failed;
        }
        List<Element> inside = node.is(TreeNodes.RUN)
                ? Stream.concat(jobExplainer.jobOf(node).stream(), index.named(node.value("Behavior")).stream())
                        .filter(found -> parentOf(found).isEmpty())
                        .flatMap(callee ->
                                callee.is(Definitions.TREE) ? callee.enabledNodes().stream() : Stream.of(callee))
                        .toList()
                : node.enabledNodes();
        Optional<Element> cause = inside.stream().filter(this::hasFailed).reduce((first, second) -> second);
        if (cause.isPresent()) {
            return then(jobExplainer.withItsChoice(node, failed), cause.get());
        }
        if (node.is(TreeNodes.PICK)) {
            return node.child(ScoringParts.TARGET)
                    .map(target -> then(failed, target))
                    .orElse(failed);
        }
        String reason = node.type().map(ElementType::failure).orElse("");
        return reason.isEmpty() ? failed : failed.and(reason);
    }

    private boolean hasFailed(Element node) {
        return states.isNow(node, Status.FAILURE, Status.REFUSED);
    }

    private Why option(Element option) {
        Element selector = setExplainer.userOf(parentOf(option).orElseThrow());
        NodeState state = states.stateOf(option).orElse(null);
        if (state != null && state.status() == Status.RUNNING) {
            return Why.of(title(option) + " has been chosen since tick " + state.tick() + ".")
                    .and(scoreExplainer.ofWinner(option));
        }
        Why lost = Why.of(title(option) + " is not chosen.");
        if (states.current(selector).isEmpty()
                || states.isNow(selector, Status.REFUSED, Status.ABORTED, Status.SUSPENDED)) {
            return then(lost, selector);
        }
        if (state != null
                && state.status() == Status.ENDED
                && state.lastTick(now) >= now
                && scoreExplainer.wasChosen(option)) {
            return Why.of(title(option) + " was chosen, and its work ended at tick " + now + ".")
                    .and(scoreExplainer.ofWinner(option));
        }
        if (state != null && state.status() == Status.REFUSED && scoreExplainer.wasNotScored(option)) {
            return because(title(option) + " is not chosen.", state);
        }
        Optional<Element> work = option.children(MachineParts.DO).stream()
                .flatMap(body -> body.enabledNodes().stream())
                .filter(this::hasFailed)
                .findFirst();
        return work.map(node -> then(lost, node)).orElseGet(() -> lost.and(scoreExplainer.ofLoser(option)));
    }

    private Why then(Why sofar, Element next) {
        return asked.add(next) ? sofar.then(entryExplainer.andItsOwn(next, about(next)), index.keyOf(next)) : sofar;
    }
}
