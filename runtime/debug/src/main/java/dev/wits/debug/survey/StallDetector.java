package dev.wits.debug.survey;

import dev.wits.debug.watch.BodyProperties;
import dev.wits.debug.watch.SourceMap;
import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.message.Suspect;
import dev.wits.runtime.Body;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notes where one agent is stuck: in a node that should end, while its body gets nowhere and the node changes nothing
 * about it. Times are the game's, in seconds.
 */
final class StallDetector {
    private static final double STUCK_AFTER = 10;

    /** Reading a body is costly, so only a node that has been idle for this long is checked for working on it. */
    private static final double DOUBTFUL_AFTER = 5;

    /** Less than this, in metres, is only shuffling on the spot. */
    private static final double HEADWAY = 1;

    private final LiveAgent agent;
    private final SourceMap sourceMap;
    private final StandingWork standingWork;
    private final Map<Task, Stall> stalls = new LinkedHashMap<>();
    private @Nullable Collection<Value> properties;

    /** Since when a node has got nowhere, and where the body was then. */
    private static final class Stall {
        final double since;
        final double x;
        final double y;
        final double z;

        /** The body's properties, while the node is being ticked. */
        @Nullable
        List<?> before;

        Stall(double since, Body body) {
            this.since = since;
            x = body.x();
            y = body.y();
            z = body.z();
        }

        double distanceTo(Body body) {
            return Math.hypot(Math.hypot(body.x() - x, body.y() - y), body.z() - z);
        }
    }

    StallDetector(LiveAgent agent, SourceMap sourceMap, StandingWork standingWork) {
        this.agent = agent;
        this.sourceMap = sourceMap;
        this.standingWork = standingWork;
    }

    void ticking(Task task) {
        Stall stall = stalls.get(task);
        if (stall != null && agent.simulation().time() - stall.since >= DOUBTFUL_AFTER) {
            stall.before = readBody();
        }
    }

    /** A node has ended a tick still running. */
    void ran(Task task) {
        if (!task.site().node().type().has(Trait.OPEN_ENDED) || standingWork.includes(task)) {
            return;
        }
        Stall stall = stalls.get(task);
        Body body = agent.entity().body();
        if (stall == null
                || stall.distanceTo(body) >= HEADWAY * agent.simulation().unitsPerMetre()
                || (stall.before != null && !stall.before.equals(readBody()))) {
            stalls.put(task, new Stall(agent.simulation().time(), body));
        }
    }

    private List<?> readBody() {
        if (properties == null) {
            properties = BodyProperties.declared(agent, sourceMap).values();
        }
        return properties.stream()
                .map(value -> BodyProperties.read(value, agent))
                .toList();
    }

    void ended(Task task) {
        stalls.remove(task);
    }

    Stream<Suspect> suspicions() {
        double now = agent.simulation().time();
        return stalls.entrySet().stream()
                .filter(stall -> now - stall.getValue().since >= STUCK_AFTER)
                .map(stall -> suspect(stall.getKey().site().node(), now - stall.getValue().since));
    }

    private Suspect suspect(CompiledNode node, double seconds) {
        String text = String.format(Locale.ROOT, "has been in %s for %.0f s", sourceMap.label(node), seconds);
        return new Suspect(agent.entity().id(), agent.name(), Suspect.Kind.STUCK, sourceMap.keyOf(node), text);
    }
}
