package dev.wits.runtime.replay;

import dev.wits.program.Parameter;
import dev.wits.program.expression.Variable;
import dev.wits.program.expression.Variable.Home;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.event.DelayedEvent;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.save.AgentSave;
import dev.wits.runtime.engine.save.RestoreLoss;
import dev.wits.runtime.engine.save.SaveFormat;
import dev.wits.runtime.engine.save.SaveFormat.EntityName;
import dev.wits.runtime.engine.save.SavedObjects;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.StoreSlot;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Saves what a test needs to take up where an agent was, and cannot say in steps of its own: what runs, and how the
 * nodes differ from a new agent's. Blackboard variables, plain arguments and events from outside are left to the test.
 */
public final class Keyframes {
    private Keyframes() {}

    /** Returns the parameters of an agent's own behaviour that a test gives as attributes: those with no entities. */
    public static List<Variable> plainParameters(LinkedBehavior program) {
        return program.frame().behavior().parameters().stream()
                .filter(parameter -> !parameter.isOutput())
                .map(Parameter::variable)
                .filter(variable -> (variable.type().isList() ? variable.type().item() : variable.type()).kind()
                        != ValueType.Kind.TARGET)
                .toList();
    }

    /** Returns the blackboard variables that only the behaviours which it runs can name. */
    public static List<LinkedVariable> innerVariables(LinkedBehavior program) {
        Set<Value> outer = new HashSet<>(program.frame().variables().values());
        Stream<LinkedVariable> inner = program.possibleNodes().stream()
                .flatMap(node -> node.site().frame().variables().entrySet().stream())
                .filter(entry -> isOnABlackboard(entry.getKey()) && !outer.contains(entry.getValue()))
                .map(entry -> (LinkedVariable) entry.getValue());
        return Stream.concat(inner, program.facts().stream()).distinct().toList();
    }

    public static boolean isOnABlackboard(Variable variable) {
        return variable.home() != Home.LOCAL && !variable.home().isParameter();
    }

    /**
     * Saves an agent that is about to tick, with its moments counted from its previous tick.
     *
     * @param inner its {@link #innerVariables}
     * @param names what the test will call each entity
     */
    public static String take(
            LiveAgent agent, long since, List<LinkedVariable> inner, Function<LiveEntity, String> names) {
        Clock clock = agent.simulation().clock;
        List<Object> present = clock.save();
        clock.setTo(Clock.seconds(since));
        try {
            Map<String, Object> saved = new AgentSave(agent).save(/* asData= */ false);
            saved.put("fields", changedFields(agent));
            saved.put("inbox", agent.openInbox().save(event -> event.isOwn && !event.isDelayed()));
            saved.put("outbox", delayedEvents(agent));
            // The test ticks only when the agent did, so the behaviour must not set a pace there.
            saved.put("interval", 0L);
            saved.put("pace", Map.of("phase", 0, "byGame", true, "prompt", true));
            saved.put("variables", Map.of());
            for (Home home : List.of(Home.AGENT, Home.TEAM, Home.WORLD)) {
                saved.put(home.name(), AgentSave.saveVariables(in(home, inner), agent.owner(home)));
            }
            Map<String, ?> named = SaveFormat.replace(
                    saved,
                    LiveEntity.class,
                    entity -> entity.exists ? new EntityName(0, names.apply(entity)) : EntityName.GONE);
            return Base64.getEncoder().encodeToString(new SavedObjects(agent.simulation()).write(named));
        } finally {
            clock.restore(present);
        }
    }

    /** Those that it has had from itself since its previous tick count as pending, which they were at that time. */
    private static List<Map<String, @Nullable Object>> delayedEvents(LiveAgent agent) {
        List<Event> arrived = agent.openInbox().waiting().stream()
                .filter(event -> event.isOwn && event.isDelayed())
                .toList();
        List<DelayedEvent> all = new ArrayList<>();
        for (Event event : arrived) {
            DelayedEvent delayed = new DelayedEvent(agent, event);
            delayed.recipient = agent.entity();
            delayed.number = (long) all.size() - arrived.size();
            all.add(delayed);
        }
        all.addAll(agent.pendingEvents());
        return all.stream().map(DelayedEvent::save).toList();
    }

    private static List<LinkedVariable> in(Home home, List<LinkedVariable> cells) {
        return cells.stream().filter(cell -> cell.home() == home).toList();
    }

    private static Map<String, @Nullable Object> changedFields(LiveAgent agent) {
        LinkedBehavior program = agent.program();
        LiveAgent fresh = new LiveAgent(agent.simulation(), agent.entity(), agent.team(), program);
        for (Variable parameter : plainParameters(program)) {
            StoreSlot slot = ((LinkedVariable) program.frame().valueOf(parameter)).slot();
            slot.copy(fresh, slot, agent);
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        program.jobs().visit(agent, job -> {
            job.loadInto(fresh);
            job.kept().forEach((key, entry) -> {
                Object value = entry.field().get(agent);
                if (!Objects.equals(value, entry.field().get(fresh)) && !isTheGames(entry)) {
                    fields.put(key, value);
                }
            });
        });
        return fields;
    }

    /** A mock has no use for the state that the game's code reserved. */
    private static boolean isTheGames(StateAllocator.Entry entry) {
        return !entry.allocator().part().text("Type").isEmpty()
                && (entry.name().startsWith("state ") || entry.name().startsWith("object "));
    }

    /**
     * Sets the clock, and puts an agent that has not ticked where a keyframe says. Returns what no longer fits.
     *
     * @param keyframe "" to set the clock alone
     * @throws IllegalArgumentException if the keyframe is damaged
     */
    public static List<String> resume(
            LiveAgent agent, double seconds, String keyframe, Function<String, @Nullable LiveEntity> entities) {
        agent.simulation().clock.setTo(seconds);
        agent.sleep();
        agent.wake();
        if (keyframe.isBlank()) {
            return List.of();
        }
        Map<?, ?> read = SaveFormat.read(Base64.getMimeDecoder().decode(keyframe));
        List<RestoreLoss> lost = new ArrayList<>();
        Map<?, ?> saved = new SavedObjects(agent.simulation())
                .find(SaveFormat.resolve(read, agent.simulation(), name -> entities.apply(name.name())), lost);
        List<LinkedVariable> inner = innerVariables(agent.program());
        for (Home home : List.of(Home.AGENT, Home.TEAM, Home.WORLD)) {
            Map<?, ?> values = SaveFormat.get(saved, home.name(), Map.class);
            AgentSave.restoreVariables(in(home, inner), agent.owner(home), values, agent.name(), lost);
        }
        new AgentSave(agent).restore(saved, lost);
        return lost.stream().map(RestoreLoss::what).toList();
    }
}
