package dev.wits.debug.testcapture;

import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.protocol.message.TickRecord;
import dev.wits.protocol.message.TickRecord.Answer;
import dev.wits.protocol.message.TickRecord.Change;
import dev.wits.protocol.message.TickRecord.Change.Kind;
import dev.wits.protocol.message.TickRecord.Keyframe;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.SpawnedAs;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.engine.observe.InputObserver;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.replay.ActivityLog;
import dev.wits.runtime.replay.Keyframes;
import dev.wits.schema.check.StepRules;
import dev.wits.schema.text.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a tape of each of one agent's ticks. */
final class TickRecorder extends ActivityLog implements InputObserver {
    private static final int TICKS_BETWEEN_KEYFRAMES = 40;

    /** How many may wait for a debugger that has fallen behind. */
    private static final int MOST_WAITING = 200;

    private final LiveAgent agent;
    private final EntityNames entities;
    private final List<TickRecord> waiting = new ArrayList<>();
    private final Map<Integer, Long> memories = new HashMap<>();
    private VariableTracker tracker;
    /** A swap or a reload gives the agent another array, even for the same behaviour. */
    private int[] life;

    private long lastTime = -1;
    private int untilKeyframe;
    private boolean ticking;
    private boolean tickedChild;

    // The tape that is being made.
    private final List<Change> changes = new ArrayList<>();
    private final List<Answer> answers = new ArrayList<>();
    private final Set<LinkedVariable> writtenByCall = new LinkedHashSet<>();
    private final Map<String, Map<String, String>> started = new LinkedHashMap<>();
    private long since;
    private @Nullable Keyframe keyframe;
    private @Nullable String gap;
    private @Nullable String flaw;

    TickRecorder(LiveAgent agent) {
        this.agent = agent;
        this.entities = new EntityNames(
                agent.entity(),
                agent.simulation().space,
                name -> changes.add(new Change(Kind.ENTITY, name, Map.of())),
                this::spoil);
        this.tracker = new VariableTracker(agent);
        this.life = agent.ints;
    }

    @Nullable
    List<TickRecord> take() {
        List<TickRecord> taken = waiting.isEmpty() ? null : List.copyOf(waiting);
        waiting.clear();
        return taken;
    }

    /** Says why the next tick will not follow from the last. */
    void interrupt(String why) {
        gap = gap == null ? why : gap;
    }

    @Override
    public void spoil(String why) {
        flaw = flaw == null ? why : flaw;
    }

    @Override
    public void removed(LiveEntity entity) {
        entities.remove(entity).ifPresent(name -> changes.add(new Change(Kind.REMOVED, name, Map.of())));
    }

    /** An inner behaviour's own variable can be changed between ticks only by a debugger. */
    @Override
    public void changed(LiveAgent owner, LinkedVariable variable) {
        if (!ticking && !tracker.canSet(variable)) {
            interrupt(cannotSet(variable.name()));
        }
    }

    private static String cannotSet(String variable) {
        return variable + ", which a test cannot set, was changed from outside";
    }

    @Override
    public void waking(long previous) {
        since = previous;
        ticking = true;
        beginTick();
        noticeGaps();
        if (gap != null || untilKeyframe-- == 0) {
            takeKeyframe();
        }
        tracker.changes().forEach((name, value) -> changes.add(set(name, value)));
        Inbox inbox = agent.inbox();
        noteEvents(inbox == null ? List.of() : inbox.waiting());
    }

    /** A test sends its events before the tick, so one that came after a delayed event of the agent's own needs a delay. */
    private void noteEvents(List<Event> events) {
        long ownDelay = -1;
        long latestDelayGiven = -1;
        for (Event event : events) {
            if (event.isOwn && event.isDelayed()) {
                ownDelay = Math.max(0, event.due - since);
                if (ownDelay == latestDelayGiven) {
                    spoil("another's event came between two of its own delayed events that were due together");
                }
            } else if (!event.isOwn) {
                Map<String, String> data = entities.expressions(event.data());
                data.put("sender", entities.expression(event.sender()));
                if (ownDelay >= 0) {
                    data.put(Change.AFTER, Numbers.text(Clock.seconds(ownDelay)));
                    latestDelayGiven = ownDelay;
                }
                changes.add(new Change(Kind.EVENT, event.name(), data));
            }
        }
    }

    private void noticeGaps() {
        if (life != agent.ints) {
            life = agent.ints;
            tracker = new VariableTracker(agent);
            interrupt("the game swapped its behaviour");
        }
        if (lastTime >= 0 && since != lastTime) {
            interrupt("it had been asleep, or was not being watched");
        }
        if (waiting.size() == MOST_WAITING) {
            waiting.clear();
            interrupt("the debugger had fallen behind the game");
        }
        tracker.innerChange().ifPresent(name -> interrupt(cannotSet(name)));
    }

    private void takeKeyframe() {
        untilKeyframe = TICKS_BETWEEN_KEYFRAMES - 1;
        entities.startOver();
        memories.clear();
        SpawnedAs spawned = agent.program().spawnedAs();
        keyframe = new Keyframe(
                agent.behavior(),
                spawned.extendsSets() ? spawned.archetype() : null,
                spawned.extendsSets() ? spawned.variant() : null,
                Keyframes.take(agent, since, tracker.inner, entities::nameOf),
                entities.expressions(tracker.arguments()),
                entities.expressions(tracker.blackboard()),
                List.of());
    }

    private Change set(String variable, @Nullable Object value) {
        return new Change(Kind.VARIABLE, variable, Map.of("value", entities.expression(value)));
    }

    @Override
    public void met(LiveEntity entity) {
        entities.nameOf(entity);
    }

    @Override
    public void read(LiveEntity entity, String what, @Nullable Object value) {
        EntityNames.News news =
                entities.read(entity, what, value, agent.simulation().ticks());
        if (news == EntityNames.News.NONE) {
            return;
        }
        Object typed = value instanceof Double number && isFlag(what) ? (Object) (number != 0) : value;
        Change change = new Change(Kind.ENTITY, entities.nameOf(entity), Map.of(what, entities.expression(typed)));
        if (news == EntityNames.News.LATE) {
            addLate(change);
        } else {
            changes.add(change);
        }
    }

    private boolean isFlag(String what) {
        Map<String, ValueType> properties =
                agent.simulation().programs().palette().properties();
        return what.startsWith(".") && ValueType.BOOL.equals(properties.get(what.substring(1)));
    }

    /** A test can change things in the middle of a tick only when a mock is called, so the latest call gets it. */
    private void addLate(Change change) {
        for (int i = answers.size() - 1; i >= 0; i--) {
            Answer call = answers.get(i);
            if (call.source() != Answer.Source.WORLD) {
                List<Change> more = new ArrayList<>(call.changes());
                more.add(change);
                answers.set(i, new Answer(call.source(), call.name(), call.value(), call.outputs(), more));
                return;
            }
        }
        changes.add(change);
    }

    @Override
    public void recalled(int key, long value, boolean changed) {
        Long before = memories.put(key, value);
        if (!changed && (before == null || before != value)) {
            String name = agent.simulation().programs().memories().nameOf(key);
            double amount = name.startsWith(TreeNodes.COOLDOWN.name()) ? Clock.seconds(value) : (double) value;
            changes.add(new Change(Kind.MEMORY, name, Map.of("value", Numbers.text(amount))));
        }
    }

    @Override
    public void started(String type, Map<String, @Nullable Object> arguments) {
        started.put(type, entities.expressions(arguments));
    }

    @Override
    public void overwritten(LinkedVariable variable, boolean answering) {
        if (answering) {
            writtenByCall.add(variable);
        } else {
            changeOf(variable).ifPresent(this::addLate);
        }
    }

    private Optional<Change> changeOf(LinkedVariable variable) {
        if (!tracker.canSet(variable)) {
            spoil(cannotSet(variable.name()));
            return Optional.empty();
        }
        return Optional.of(set(variable.name(), ListElements.of(variable, agent)));
    }

    @Override
    public void tickedChild() {
        tickedChild = true;
    }

    @Override
    public void answered(Source source, String name, @Nullable Object answer, Map<String, LinkedVariable> outputs) {
        Map<String, String> written = new LinkedHashMap<>();
        outputs.forEach((parameter, cell) -> written.put(parameter, entities.expression(ListElements.of(cell, agent))));
        if (tickedChild) {
            written.put(Answer.TICK_CHILDREN, "true");
            tickedChild = false;
        }
        List<Change> made = new ArrayList<>();
        for (LinkedVariable variable : writtenByCall) {
            if (!outputs.containsValue(variable)) {
                changeOf(variable).ifPresent(made::add);
            }
        }
        writtenByCall.clear();
        String value = answer instanceof Status status
                ? StepRules.result(status.name()).orElseThrow()
                : entities.answer(answer);
        answers.add(new Answer(Answer.Source.valueOf(source.name()), name, value, written, made));
    }

    @Override
    public void resting() {
        List<String> did = endTick();
        Keyframe key = keyframe == null
                ? null
                : new Keyframe(
                        keyframe.behavior(),
                        keyframe.setsOf(),
                        keyframe.variant(),
                        keyframe.state(),
                        keyframe.arguments(),
                        keyframe.variables(),
                        latest());
        if (key == null) {
            started.keySet().removeIf(type -> did.stream().noneMatch(("start:" + type)::equalsIgnoreCase));
        }
        Map<String, String> wrote = entities.expressions(tracker.changes());
        tracker.innerChange();
        lastTime = agent.now();
        waiting.add(new TickRecord(
                agent.simulation().ticks(), since, lastTime, key, gap, flaw, changes, answers, did, started, wrote));
        gap = flaw;
        flaw = null;
        keyframe = null;
        ticking = false;
        life = agent.ints; // A job may have made it grow.
        changes.clear();
        answers.clear();
        started.clear();
    }
}
