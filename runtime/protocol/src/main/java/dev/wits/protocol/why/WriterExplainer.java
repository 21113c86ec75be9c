package dev.wits.protocol.why;

import static dev.wits.protocol.NodeIndex.label;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.message.FailureCause;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** For a node that is held back by a variable that nothing has set, says what keeps the nodes that would set it from running. */
record WriterExplainer(NodeStates states, String agent) {
    private static final int MOST = 3;
    private static final Pattern CLAUSE = Pattern.compile("`[^`]*`");
    private static final Pattern NAME = Pattern.compile("(?<![.'\\w])\\w+");

    private record Blocked(Element writer, Element blocker, Status status) {}

    Why andWhoWouldSetIt(Element node, Why answer) {
        Set<String> unset = states.current(node)
                .filter(state -> state.status() == Status.REFUSED)
                .map(NodeState::cause)
                .filter(cause -> cause.write() == null)
                .map(WriterExplainer::namesIn)
                .orElse(Set.of());
        if (unset.isEmpty()) {
            return answer;
        }
        // A false guard is likelier to be the slip than an action that has found nothing.
        List<Blocked> blocked = states.index().all().stream()
                .filter(writer -> unset.contains(variableOf(writer)) && canReach(writer, node))
                .flatMap(writer -> blockerOf(writer).stream())
                .sorted(Comparator.comparing(each -> each.status() != Status.REFUSED))
                .limit(MOST)
                .toList();
        Why all = answer;
        for (Blocked each : blocked) {
            all = all.and(sentenceOf(each));
        }
        return blocked.isEmpty()
                ? answer
                : all.blaming(states.index().keyOf(blocked.get(0).blocker()));
    }

    private static Set<String> namesIn(FailureCause cause) {
        return CLAUSE.matcher(cause.text())
                .results()
                .flatMap(clause -> NAME.matcher(clause.group()).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    private static String variableOf(Element writer) {
        return writer.variable("Variable") + writer.variable("Into");
    }

    /** Returns whether a node is the agent's, gives a value, and means the variable that another node reads. */
    private boolean canReach(Element writer, Element reader) {
        Element definition = NodeIds.definitionOf(writer);
        boolean isShared = !declares(definition, variableOf(writer))
                && !declares(NodeIds.definitionOf(reader), variableOf(writer));
        return writer.isNode()
                && !writer.value("Value").equals("null")
                && writer.outwards().noneMatch(outer -> outer.isDisabled() || outer.equals(reader))
                && (isShared || definition.equals(NodeIds.definitionOf(reader)))
                && writer.outwards().anyMatch(outer -> states.current(outer).isPresent());
    }

    private static boolean declares(Element definition, String variable) {
        return definition.children().stream()
                .anyMatch(child ->
                        child.has(Trait.VARIABLE) && child.value("Name").equals(variable));
    }

    private Optional<Blocked> blockerOf(Element writer) {
        Why why = new WhyExplainer(states.index(), states.mind(), agent).about(writer);
        Element blocker =
                Optional.ofNullable(why.culprit()).flatMap(states.index()::find).orElse(writer);
        return states.current(blocker)
                .map(NodeState::status)
                .filter(List.of(Status.REFUSED, Status.FAILURE, Status.RUNNING)::contains)
                .map(status -> new Blocked(writer, blocker, status));
    }

    private static String sentenceOf(Blocked blocked) {
        Element blocker = blocked.blocker();
        String guard = blocker.value("When").isEmpty() ? blocker.value("While") : blocker.value("When");
        boolean hasOneGuard = blocker.hasAttribute("When") != blocker.hasAttribute("While");
        String how = switch (blocked.status()) {
            case REFUSED -> " was held back" + (hasOneGuard ? " by `" + guard + "`." : ".");
            case FAILURE -> " failed.";
            default -> " is still running.";
        };
        return label(blocked.writer()) + " would set `" + variableOf(blocked.writer()) + "`, but "
                + (blocker.equals(blocked.writer()) ? "it" : label(blocker)) + how;
    }
}
