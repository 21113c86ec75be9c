package dev.wits.testkit;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.Event;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Observer;
import dev.wits.schema.project.Node;
import dev.wits.schema.project.StepRules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The world of one test: what its mocks will answer, and what has happened so far. */
final class Stage implements World, Observer {
    /** More than any file could expect, so that a long {@code Advance} cannot fill the memory. */
    private static final int MOST_EVENTS = 1_000_000;

    private final Map<String, Deque<Status>> mocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Map<String, Snapshot>> latestStarts = new HashMap<>();
    private List<String> trace = new ArrayList<>();
    private List<String> sent = new ArrayList<>();
    private final List<Node> markers = new ArrayList<>();
    private @Nullable String obstacle;
    private @Nullable Body camera;

    void addMarker(Node marker) {
        markers.add(marker);
    }

    void setCamera(@Nullable Body body) {
        camera = body;
    }

    @Override
    public @Nullable Body camera() {
        return camera;
    }

    @Override
    public void markers(String name, Places found) {
        markers.stream()
                .filter(marker -> name.isEmpty() || marker.text("Name").equals(name))
                .forEach(marker -> found.add(marker.number("X"), marker.number("Y"), marker.number("Z")));
    }

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return !isHidden(from.entity()) && !isHidden(to.entity());
    }

    private static boolean isHidden(@Nullable Entity entity) {
        return entity != null && ((Dummy) entity.body()).isHidden();
    }

    void mock(Node step) {
        Deque<Status> results = StepRules.words(step.text("Returns")).stream()
                .map(word -> Status.valueOf(StepRules.result(word).orElseThrow().toUpperCase(Locale.ROOT)))
                .collect(Collectors.toCollection(ArrayDeque::new));
        mocks.put(step.text("Type"), results);
    }

    /** Uses up a mock's next result. The last one repeats. */
    Status answer(String type) {
        Deque<Status> results = mocks.getOrDefault(type, mocks.get("*"));
        if (results == null) {
            return cannotGoOn(type + " has no mock; add <Mock Type=\"" + type + "\" Returns=\"Success\"/> before this");
        }
        return results.size() > 1 ? results.remove() : results.element();
    }

    Status cannotGoOn(String why) {
        if (obstacle == null) {
            obstacle = why;
        }
        return Status.FAILURE;
    }

    /** Returns why the test cannot go on, if it cannot. */
    Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    void started(String type, Map<String, Snapshot> arguments) {
        latestStarts.put(type, arguments);
    }

    Optional<Map<String, Snapshot>> latestStart(String type) {
        return Optional.ofNullable(latestStarts.get(type));
    }

    void record(String what, String type) {
        if (trace.size() < MOST_EVENTS) {
            trace.add(what + ":" + type);
        }
    }

    @Override
    public void sent(LiveAgent agent, Event event) {
        if (sent.size() < MOST_EVENTS) {
            sent.add(event.name());
        }
    }

    /** Does something that is the test's doing, so the events it sends are not the agent's. */
    void unrecorded(Runnable step) {
        int before = sent.size();
        step.run();
        sent.subList(before, sent.size()).clear();
    }

    List<String> takeTrace() {
        List<String> taken = trace;
        trace = new ArrayList<>();
        return taken;
    }

    List<String> takeSent() {
        List<String> taken = sent;
        sent = new ArrayList<>();
        return taken;
    }
}
