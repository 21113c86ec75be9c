package dev.wits.protocol.why;

import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells which behaviour a {@code Run} with an expression has chosen, by the nodes that were seen inside it. */
record JobExplainer(NodeStates states) {
    /** Returns the definition that a {@code Run} runs or has just run, if an expression chose that. */
    Optional<Element> jobOf(Element run) {
        long now = states.mind().tick();
        return seenInside(run)
                .filter(state -> state.lastTick(now) >= now)
                .max(Comparator.comparing((NodeState state) -> state.status() == Status.RUNNING)
                        .thenComparing(state -> state.status() != Status.ABORTED))
                .flatMap(this::definitionOf);
    }

    /** Adds what a {@code Run} chose. */
    Why withItsChoice(Element run, Why sofar) {
        return jobOf(run).map(job -> sofar.and(choice(run, job) + ".")).orElse(sofar);
    }

    /** Returns the {@code Run} with an expression that has run a definition or, if none has, one that runs another now. */
    Optional<Element> likeliestCallerOf(Element definition) {
        return runs().filter(run ->
                        seenInside(run).anyMatch(state -> definitionOf(state).equals(Optional.of(definition))))
                .max(Comparator.comparing(run -> states.current(run).isPresent()))
                .or(() -> runs().filter(run -> jobOf(run).isPresent()).findFirst());
    }

    /** Words that a {@code Run} chose another behaviour than a definition, if it did. */
    Optional<String> otherChoice(Element run, Element definition) {
        return jobOf(run)
                .filter(job -> !job.equals(definition))
                .map(job -> choice(run, job) + ", not " + definition.value("Name") + ".");
    }

    private static String choice(Element run, Element job) {
        return "When " + NodeIndex.label(run) + " started, `"
                + run.value("Behavior").strip() + "` was " + job.value("Name");
    }

    private Stream<Element> runs() {
        return states.index().all().stream().filter(Jobs::areRunBy);
    }

    private Stream<NodeState> seenInside(Element run) {
        if (!Jobs.areRunBy(run)) {
            return Stream.empty();
        }
        String key = states.index().keyOf(run);
        return states.mind().nodes().stream()
                .filter(state -> !state.calls().isEmpty()
                        && state.calls().get(state.calls().size() - 1).equals(key));
    }

    /** A named consideration or target has a call of its own, so it is never taken for the job. */
    private Optional<Element> definitionOf(NodeState state) {
        return states.index().find(state.node()).map(NodeIds::definitionOf);
    }
}
