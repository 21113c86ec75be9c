package dev.wits.runtime.engine.observe;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.MutableTarget;
import org.jspecify.annotations.Nullable;

/** Calls the hooks of the same names on an agent's {@link Observer}s. For an agent that nobody watches, each costs one null check. */
public final class Notify {
    private Notify() {}

    public static void heldBack(LiveAgent agent, NodeSite site, String attribute) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.heldBack(agent, site, attribute));
        }
    }

    public static void left(LiveAgent agent, NodeSite part) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.left(agent, part));
        }
    }

    public static void taking(LiveAgent agent, NodeSite part) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.taking(agent, part));
        }
    }

    public static void gathering(LiveAgent agent, NodeSite picker) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.scoring, observer -> observer.gathering(agent, picker));
        }
    }

    public static void picked(LiveAgent agent, CompiledNode picker, MutableTarget winner) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.scoring, observer -> observer.picked(agent, picker, winner));
        }
    }

    public static void entered(LiveAgent agent, NodeSite state, int index) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.entered(agent, state, index));
        }
    }

    public static void deciding(LiveAgent agent, Task selector) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.scoring, observer -> observer.deciding(agent, selector));
        }
    }

    public static void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {
        if (agent.observers != null) {
            agent.observers.call(
                    agent.observers.scoring, observer -> observer.scored(agent, consideration, input, share, score));
        }
    }

    public static void joined(LiveAgent agent, CompiledNode consideration, ScoreUse use, double amount) {
        if (agent.observers != null) {
            agent.observers.call(
                    agent.observers.scoring, observer -> observer.joined(agent, consideration, use, amount));
        }
    }

    public static void combined(
            LiveAgent agent, CompiledNode outermost, @Nullable CompiledNode whole, CompiledNode part, boolean faulted) {
        if (agent.observers != null) {
            agent.observers.call(
                    agent.observers.scoring, observer -> observer.combined(agent, outermost, whole, part, faulted));
        }
    }

    public static void tried(LiveAgent agent, CompiledNode target, boolean found) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.scoring, observer -> observer.tried(agent, target, found));
        }
    }

    public static void ruledOut(LiveAgent agent, CompiledNode filter, MutableTarget candidate) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.scoring, observer -> observer.ruledOut(agent, filter, candidate));
        }
    }

    public static void weighed(
            LiveAgent agent, CompiledNode owner, @Nullable MutableTarget candidate, double score, double rank) {
        if (agent.observers != null) {
            agent.observers.call(
                    agent.observers.scoring, observer -> observer.weighed(agent, owner, candidate, score, rank));
        }
    }

    public static void planning(LiveAgent agent, Task planner, boolean goesOn) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.plans, observer -> observer.planning(agent, planner, goesOn));
        }
    }

    public static void rejected(LiveAgent agent, Task part, Task culprit, Rejection why) {
        if (agent.observers != null) {
            agent.observers.call(
                    agent.observers.plans, observer -> observer.rejected(agent, part.site(), culprit.site(), why));
        }
    }

    public static void chose(LiveAgent agent, NodeSite option, @Nullable MutableTarget candidate) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.scoring, observer -> observer.chose(agent, option, candidate));
        }
    }

    public static void starting(LiveAgent agent, Task node) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.starting(agent, node));
        }
    }

    public static void ticked(LiveAgent agent, Task node, Status status) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.ticked(agent, node, status));
        }
    }

    public static void refused(LiveAgent agent, Task node) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.refused(agent, node));
        }
    }

    public static void suspended(LiveAgent agent, Task node) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.suspended(agent, node));
        }
    }

    public static void woken(LiveAgent agent, Task node) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.woken(agent, node));
        }
    }

    public static void aborted(LiveAgent agent, Task node) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.aborted(agent, node));
        }
    }
}
