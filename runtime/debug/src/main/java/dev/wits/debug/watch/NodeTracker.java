package dev.wits.debug.watch;

import dev.wits.protocol.message.Entry;
import dev.wits.protocol.message.FailureCause;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.protocol.message.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one node, state, transition or option of one agent stands. The agent itself keeps no results. */
final class NodeTracker {
    private static final FailureCause UNSEEN = new FailureCause(
            "It may have started earlier, before the debugger attached or the files were reloaded", null);

    private static final FailureCause SUSPENDED_UNSEEN = new FailureCause(
            "It may have been suspended earlier, before the debugger attached or the files were reloaded", null);
    private static final FailureCause WOKEN = new FailureCause("It went on from where it had been suspended", null);

    private final String key;
    private final List<String> calls;
    private boolean running;
    private long started;
    private @Nullable FailureCause aboutTheStart;
    private @Nullable Status ending;
    private @Nullable FailureCause cause;
    private long firstEnded;
    private long lastEnded;
    private @Nullable NodeState sent;

    @Nullable
    Plan plan;

    /** How it came to run. A branch that ends and is chosen again at once keeps it. */
    @Nullable
    Entry entry;

    /** Whether it is in its watch's list of notes to look at for the next frame. */
    boolean listed;

    NodeTracker(String key, List<String> calls) {
        this.key = key;
        this.calls = calls;
    }

    @Nullable
    FailureCause cause() {
        return cause;
    }

    /** Returns how it last ended, or null if it is running or has never ended. */
    @Nullable
    Status ending() {
        return running ? null : ending;
    }

    /** Returns what stands for it both before and after a reload. */
    List<Object> identity() {
        return List.of(key, calls);
    }

    /** Goes on from the note that was kept before a reload, if the node stands as it did then. */
    void goOnFrom(NodeTracker old) {
        if (running != old.running) {
            return;
        }
        started = old.started;
        aboutTheStart = old.aboutTheStart;
        entry = old.entry;
        ending = old.ending;
        cause = old.cause;
        firstEnded = old.firstEnded;
        lastEnded = old.lastEnded;
    }

    void start(long now) {
        running = true;
        started = now;
        aboutTheStart = null;
    }

    /** It was running already when the watching began, as it is after attaching or a reload. */
    void findRunning(long now) {
        start(now);
        aboutTheStart = UNSEEN;
    }

    /** It was suspended already when the watching began. */
    void findSuspended(long now) {
        end(Status.SUSPENDED, SUSPENDED_UNSEEN, now, now);
    }

    void wake(long now) {
        start(now);
        aboutTheStart = WOKEN;
        entry = null;
    }

    /** It has been held back, though what runs has yet to be stopped. */
    void refuse(FailureCause why, long now, long tickBefore) {
        note(Status.REFUSED, why, now, tickBefore);
    }

    void end(Status status, @Nullable FailureCause why, long now, long tickBefore) {
        boolean stoppedByRefusal = ending == Status.REFUSED
                && lastEnded == now
                && started < now
                && (status == Status.ABORTED || status == Status.ENDED);
        if (!stoppedByRefusal) {
            note(status, why, now, tickBefore);
        }
        running = false;
    }

    private void note(Status status, @Nullable FailureCause why, long now, long tickBefore) {
        if (status != ending || lastEnded < tickBefore || (running && started < now)) {
            firstEnded = now;
        }
        ending = status;
        cause = why;
        lastEnded = now;
    }

    /** Returns its state if that is not the one that it last returned. */
    @Nullable
    NodeState news(long agentsTick) {
        boolean repeats = !running && lastEnded == agentsTick && firstEnded < lastEnded;
        NodeState state = (running || ending == null)
                ? new NodeState(key, calls, Status.RUNNING, started, false, aboutTheStart, plan, entry)
                : new NodeState(key, calls, ending, repeats ? firstEnded : lastEnded, repeats, cause, plan, null);
        boolean isNew = !state.equals(sent);
        sent = state;
        return isNew ? state : null;
    }

    /** One that repeats must be looked at again, since it stops doing so by doing nothing. */
    boolean repeats() {
        return sent != null && sent.repeats();
    }
}
