package dev.wits.protocol.why;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.message.NodeState;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells which of an agent's selectors or planners a member of a shared set belongs to. */
record SetExplainer(NodeIndex index, AgentState mind) {
    /** Returns an owner itself or, for a set, the behaviour that includes it and that the agent ran last. */
    Element userOf(Element owner) {
        if (!owner.is(Definitions.OPTION_SET, Definitions.GOAP_SET)) {
            return owner;
        }
        return index.all().stream()
                .filter(user -> user.has(Trait.BEHAVIOR) && index.sets().mayInclude(user, owner))
                .max(Comparator.comparingLong(this::lastTickOf).thenComparing(user -> alwaysIncludes(user, owner)))
                .orElse(owner);
    }

    /** Says so if a member that the agent has never met may well be none of its own. */
    Optional<Why> doubtAbout(Element member) {
        Element set = member.parent().orElseThrow();
        if (!set.is(Definitions.OPTION_SET, Definitions.GOAP_SET) || isKnown(member)) {
            return Optional.empty();
        }
        Element user = userOf(set);
        String start = NodeIndex.title(member) + " is in the set " + set.value("Name") + ", which ";
        if (user.equals(set)) {
            return Optional.of(Why.of(start + "no behaviour includes."));
        }
        return Optional.of(Why.of(start + user.value("Name") + " has only for archetypes that extend a set with it."))
                .filter(unused -> !alwaysIncludes(user, set));
    }

    private boolean isKnown(Element member) {
        String key = index.keyOf(member);
        boolean planned = mind.nodes().stream()
                .flatMap(node -> Stream.ofNullable(node.plan()))
                .anyMatch(plan ->
                        plan.lines().stream().anyMatch(line -> line.node().equals(key))
                                || plan.rejected().stream()
                                        .anyMatch(rejected -> rejected.node().equals(key)));
        return planned
                || mind.node(key).isPresent()
                || mind.decisions().stream()
                        .flatMap(decision -> decision.choices().stream())
                        .anyMatch(choice -> key.equals(choice.option()));
    }

    private boolean alwaysIncludes(Element user, Element set) {
        return user.children().stream()
                .filter(child -> child.has(Trait.INCLUDES) && !child.isDisabled())
                .flatMap(include -> index.sets().membersOf(include).stream())
                .anyMatch(set.children()::contains);
    }

    private long lastTickOf(Element user) {
        Optional<NodeState> state = mind.node(index.keyOf(user));
        return state.map(found -> found.lastTick(mind.tick())).orElse(-1L);
    }
}
