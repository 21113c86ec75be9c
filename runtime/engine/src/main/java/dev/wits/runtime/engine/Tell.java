package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import org.jspecify.annotations.Nullable;

/** What nodes tell an agent's {@link Observer}. For an agent that nobody watches, each costs one null check. */
public final class Tell {
    private Tell() {}

    /** See {@link Observer#heldBack}. */
    public static void heldBack(LiveAgent agent, Site site, String attribute) {
        if (agent.observer != null) {
            agent.observer.heldBack(agent, site, attribute);
        }
    }

    /** See {@link Observer#left}. */
    public static void left(LiveAgent agent, Site part) {
        if (agent.observer != null) {
            agent.observer.left(agent, part);
        }
    }

    /** See {@link Observer#taking}. */
    public static void taking(LiveAgent agent, Site part) {
        if (agent.observer != null) {
            agent.observer.taking(agent, part);
        }
    }

    /** See {@link Observer#gathering}. */
    public static void gathering(LiveAgent agent, Site picker) {
        if (agent.observer != null) {
            agent.observer.gathering(agent, picker);
        }
    }

    /** See {@link Observer#picked}. */
    public static void picked(LiveAgent agent, CompiledNode picker, Spot winner) {
        if (agent.observer != null) {
            agent.observer.picked(agent, picker, winner);
        }
    }

    /** See {@link Observer#entered}. */
    public static void entered(LiveAgent agent, Site state, int index) {
        if (agent.observer != null) {
            agent.observer.entered(agent, state, index);
        }
    }

    /** See {@link Observer#deciding}. */
    public static void deciding(LiveAgent agent, Task selector) {
        if (agent.observer != null) {
            agent.observer.deciding(agent, selector);
        }
    }

    /** See {@link Observer#scored}. */
    public static void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {
        if (agent.observer != null) {
            agent.observer.scored(agent, consideration, input, share, score);
        }
    }

    /** See {@link Observer#joined}. */
    public static void joined(LiveAgent agent, CompiledNode consideration, ScoreUse use, double amount) {
        if (agent.observer != null) {
            agent.observer.joined(agent, consideration, use, amount);
        }
    }

    /** See {@link Observer#ruledOut}. */
    public static void ruledOut(LiveAgent agent, CompiledNode filter, Spot candidate) {
        if (agent.observer != null) {
            agent.observer.ruledOut(agent, filter, candidate);
        }
    }

    /** See {@link Observer#weighed}. */
    public static void weighed(
            LiveAgent agent, CompiledNode owner, @Nullable Spot candidate, double score, double rank) {
        if (agent.observer != null) {
            agent.observer.weighed(agent, owner, candidate, score, rank);
        }
    }

    /** See {@link Observer#planning}. */
    public static void planning(LiveAgent agent, Task planner) {
        if (agent.observer != null) {
            agent.observer.planning(agent, planner);
        }
    }

    /** See {@link Observer#rejected}. */
    public static void rejected(LiveAgent agent, Task part, Task culprit, Rejection why) {
        if (agent.observer != null) {
            agent.observer.rejected(agent, part.site(), culprit.site(), why);
        }
    }

    /** See {@link Observer#chose}. */
    public static void chose(LiveAgent agent, Site option, @Nullable Spot candidate) {
        if (agent.observer != null) {
            agent.observer.chose(agent, option, candidate);
        }
    }
}
