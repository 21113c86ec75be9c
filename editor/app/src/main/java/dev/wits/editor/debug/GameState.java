package dev.wits.editor.debug;

import dev.wits.diagram.paint.Mark;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.StopReason;
import dev.wits.protocol.message.VariableState;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** What an attached game has reported so far. */
public final class GameState {
    /** For how many ticks a node that has ended, or a variable that has changed, still draws the eye. */
    private static final long RECENT_TICKS = 20;

    private String name = "";
    private List<AgentInfo> agents = List.of();
    private Report.@Nullable Frame frame;
    private Report.@Nullable Stopped stop;
    private final Map<String, NodeState> nodes = new HashMap<>();
    private final Map<String, Long> changedAt = new HashMap<>();

    void take(Report report) {
        if (report instanceof Report.Welcome welcome) {
            name = welcome.game();
        } else if (report instanceof Report.Agents list) {
            agents = list.agents();
        } else if (report instanceof Report.Frame latest) {
            takeFrame(latest);
        } else if (report instanceof Report.Stopped stopped) {
            stop = stopped.reason() == StopReason.START ? null : stopped;
        } else if (report instanceof Report.Resumed) {
            stop = null;
        }
    }

    private void takeFrame(Report.Frame latest) {
        if (frame != null && Objects.equals(frame.agent(), latest.agent())) {
            Set<VariableState> before = new HashSet<>(frame.variables());
            latest.variables().stream()
                    .filter(variable -> !before.contains(variable))
                    .forEach(variable -> changedAt.put(variable.name(), latest.tick()));
        } else {
            changedAt.clear();
        }
        frame = latest;
        nodes.clear();
        // A behaviour has one graph however often it is called, so show the call that runs, or else the latest.
        Comparator<NodeState> interest = Comparator.comparing(
                        (NodeState node) -> node.status() == NodeState.Status.RUNNING)
                .thenComparingLong(NodeState::tick);
        latest.nodes().forEach(node -> nodes.merge(node.node(), node, BinaryOperator.maxBy(interest)));
    }

    public String name() {
        return name;
    }

    public List<AgentInfo> agents() {
        return agents;
    }

    public Optional<Report.Frame> frame() {
        return Optional.ofNullable(frame);
    }

    /** Returns where the game stands still, if it does. */
    public Optional<Report.Stopped> stop() {
        return Optional.ofNullable(stop);
    }

    public Optional<AgentInfo> followed() {
        return frame().map(Report.Frame::agent).flatMap(this::agent);
    }

    public Optional<AgentInfo> agent(long id) {
        return agents.stream().filter(agent -> agent.id() == id).findFirst();
    }

    Mark markOf(String key) {
        if (stop != null && frame != null && key.equals(stop.node()) && Objects.equals(stop.agent(), frame.agent())) {
            return Mark.STOPPED;
        }
        NodeState node = nodes.get(key);
        if (node == null) {
            return Mark.NONE;
        }
        return switch (node.status()) {
            case RUNNING -> Mark.RUNNING;
            case SUCCESS -> Mark.SUCCEEDED;
            case FAILURE -> Mark.FAILED;
            case ABORTED -> Mark.ABORTED;
        };
    }

    boolean isRecent(String key) {
        Mark mark = markOf(key);
        NodeState node = nodes.get(key);
        return mark == Mark.RUNNING || mark == Mark.STOPPED || (node != null && isRecent(node.tick()));
    }

    boolean hasJustChanged(String variable) {
        Long tick = changedAt.get(variable);
        return tick != null && isRecent(tick);
    }

    private boolean isRecent(long tick) {
        return frame != null && frame.tick() - tick <= RECENT_TICKS;
    }
}
