package dev.wits.runtime.engine.observe;

import dev.wits.program.CompiledNode;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import org.jspecify.annotations.Nullable;

/** Watches an agent's nodes, states and options start, run and end. */
public interface NodeObserver extends Observer {
    /** A node's guards hold, and it counts as running, but has done nothing yet. */
    default void starting(LiveAgent agent, Task node) {}

    /** A node is about to do one tick's work. Returns null, or the success or failure that is to take its place. */
    default @Nullable Status ticking(LiveAgent agent, Task node) {
        return null;
    }

    /** A node has finished one tick. */
    default void ticked(LiveAgent agent, Task node, Status status) {}

    /** A node's guard was false. */
    default void refused(LiveAgent agent, Task node) {}

    default void aborted(LiveAgent agent, Task node) {}

    /** A {@code Resumable} has suspended a node, with its active states, option or plan. It has not ended. */
    default void suspended(LiveAgent agent, Task node) {}

    /** A node that was suspended counts as running again. */
    default void woken(LiveAgent agent, Task node) {}

    /** An attribute holds back a node, a transition or an option: its When, While, After or Cooldown. */
    default void heldBack(LiveAgent agent, NodeSite site, String attribute) {}

    /** The game's code has given the reason why the node that is at work is about to fail. */
    default void excused(LiveAgent agent, String reason) {}

    /** Something of an element has had a fault. This is told every time, though a fault is reported only once. */
    default void tripped(LiveAgent agent, CompiledNode element, Throwable thrown) {}

    /** A machine has entered a state, which has this number in its chart. */
    default void entered(LiveAgent agent, NodeSite state, int index) {}

    /** A state has been left, or an option or a part of a plan has ended. */
    default void left(LiveAgent agent, NodeSite part) {}

    /** A transition is about to fire, or an option or a part of a plan to start. */
    default void taking(LiveAgent agent, NodeSite part) {}
}
