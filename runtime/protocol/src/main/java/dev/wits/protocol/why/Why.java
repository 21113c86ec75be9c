package dev.wits.protocol.why;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.PendingDeliveries;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a node, state, transition, option or picker stands as it does for one agent at one snapshot.
 *
 * @param sentences the answer, nearest cause first. Expressions are in backticks
 * @param culprit the key of the element that decided it, if that is another one
 * @param write the change of a variable that lies behind it, if one is known
 */
public record Why(
        List<String> sentences,
        @Nullable String culprit,
        @Nullable VariableWrite write) {
    public Why {
        sentences = List.copyOf(sentences);
    }

    public static Why ask(GameSnapshot snapshot, long agent, String key) {
        String name = snapshot.agent(agent).map(AgentInfo::name).orElse("This agent");
        if (!snapshot.minds().containsKey(agent)) {
            return of(name + " was not being watched at tick " + snapshot.tick() + ". Follow it first.");
        }
        NodeIndex index = snapshot.version().index();
        AgentState mind = snapshot.mind(agent);
        NodeStates states = new NodeStates(index, mind);
        return index.find(key)
                .map(element -> {
                    Why answer = new WhyExplainer(index, mind, name).about(element);
                    answer = new EntryExplainer(states).andHowItBegan(element, answer);
                    answer = new WriterExplainer(states, name).andWhoWouldSetIt(element, answer);
                    return answer.andWhatIsDue(element, mind, snapshot.time());
                })
                .orElseGet(() -> of("The files that the game ran at tick " + snapshot.tick() + " have no such node."));
    }

    /** Adds, for a wait or a transition, the next delayed event of the agent's own that it listens for. */
    private Why andWhatIsDue(Element listener, AgentState mind, double time) {
        if (!listener.has(Trait.LISTENS)) {
            return this;
        }
        List<String> awaited = NameLists.events(listener.value("Event"));
        return mind.pending().events().stream()
                .filter(event -> event.to().equals(PendingDeliveries.Event.SELF))
                .filter(event -> awaited.stream()
                        .anyMatch(name -> name.equals("*") || (event.name() + ".").startsWith(name + ".")))
                .findFirst()
                .map(event -> "A delayed `" + event.name() + "` is due in " + event.timeLeft(time)
                        + (event.key().isEmpty() ? "." : ", unless `" + event.key() + "` is cancelled."))
                .map(this::and)
                .orElse(this);
    }

    static Why of(String sentence) {
        return new Why(List.of(sentence), null, null);
    }

    Why and(String sentence) {
        return and(of(sentence));
    }

    Why and(Why reason) {
        return then(reason, null);
    }

    /** Returns it with the key of the element that decided it. */
    Why blaming(@Nullable String key) {
        return new Why(sentences, key, write);
    }

    /** Goes on with a further answer, which is about the element of a key. */
    Why then(Why reason, @Nullable String key) {
        return new Why(
                Stream.concat(sentences.stream(), reason.sentences.stream()).toList(),
                reason.culprit != null ? reason.culprit : key,
                reason.write != null ? reason.write : write);
    }

    public String text() {
        return String.join(" ", sentences);
    }
}
