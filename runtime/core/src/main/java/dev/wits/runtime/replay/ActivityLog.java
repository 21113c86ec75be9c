package dev.wits.runtime.replay;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.observe.DataObserver;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.runtime.engine.observe.SimulationObserver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists what one agent does in each tick, in the words of {@code <Expect Did>}. Recordings and tests share it. */
public class ActivityLog implements DataObserver, NodeObserver, SimulationObserver {
    private final Set<Task> starting = new HashSet<>();
    private List<String> current = new ArrayList<>();
    private List<String> latest = List.of();

    /** Ends a tick, and returns what was done in it and not in the tick before. */
    public final List<String> endTick() {
        Set<String> before = new HashSet<>(latest);
        latest = current;
        current = new ArrayList<>();
        List<String> fresh = new ArrayList<>(latest);
        fresh.removeIf(before::contains);
        return fresh;
    }

    /** Returns all that was done in the tick that ended last. */
    public final List<String> latest() {
        return latest;
    }

    /** Forgets what has been noted since the last tick ended. */
    public final void beginTick() {
        current.clear();
    }

    @Override
    public final void starting(LiveAgent agent, Task node) {
        if (node.isTheGames()) {
            starting.add(node);
        }
    }

    /** A start is listed once it is over, so that it comes after the abort which made way for it. */
    @Override
    public final void ticked(LiveAgent agent, Task node, Status status) {
        if (!starting.isEmpty() && starting.remove(node)) {
            ofAction("start:", node);
        }
        if (status != Status.RUNNING) {
            ofAction(status == Status.SUCCESS ? "success:" : "failure:", node);
        }
    }

    @Override
    public final void aborted(LiveAgent agent, Task node) {
        ofAction("abort:", node);
    }

    private void ofAction(String verb, Task node) {
        if (node.isTheGames()) {
            current.add(verb + node.site().node().text("Type"));
        }
    }

    @Override
    public final void entered(LiveAgent agent, NodeSite state, int index) {
        if (index > 0) {
            current.add("enter:" + nameOf(state));
        }
    }

    @Override
    public final void taking(LiveAgent agent, NodeSite part) {
        if (part.node().is(ScoringParts.OPTION)) {
            current.add("choose:" + nameOf(part));
        }
    }

    /** Commas separate deeds. */
    private static String nameOf(NodeSite part) {
        return part.node().label().replace(",", "").strip();
    }

    @Override
    public final void scheduled(LiveAgent agent, Event event) {
        current.add("send:" + event.name());
    }

    /** A delayed event is delivered before the agent's tick, and so is no deed of it. */
    @Override
    public final void sent(LiveAgent agent, Event event) {
        if (!event.isDelayed()) {
            current.add("send:" + event.name());
        }
    }

    @Override
    public final void logged(LiveAgent agent, String message) {
        current.add("log");
    }
}
