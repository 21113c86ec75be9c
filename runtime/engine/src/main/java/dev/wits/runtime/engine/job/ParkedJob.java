package dev.wits.runtime.engine.job;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Store;
import org.jspecify.annotations.Nullable;

/**
 * What one agent remembers of one job while another has its place. An agent has a linked list of them, and uses each
 * again. The longs begin with the job's ints.
 */
public final class ParkedJob extends Store {
    public final @Nullable ParkedJob next;
    final LinkedJob job;

    /** Makes one, and adds it to an agent's. */
    ParkedJob(LiveAgent agent, LinkedJob job, int longCount, int refCount) {
        super(longCount, refCount);
        this.job = job;
        this.next = firstOf(agent);
        agent.refs[agent.program().jobs().parkedRef] = this;
    }

    public static @Nullable ParkedJob firstOf(LiveAgent agent) {
        int ref = agent.program().jobs().parkedRef;
        return ref < 0 ? null : (ParkedJob) agent.refs[ref];
    }

    static @Nullable ParkedJob of(LiveAgent agent, LinkedJob job) {
        ParkedJob parked = firstOf(agent);
        while (parked != null && parked.job != job) {
            parked = parked.next;
        }
        return parked;
    }
}
