package dev.wits.protocol.message;

import java.util.List;

/**
 * What a planner's latest searches came to.
 *
 * @param tick that of the latest search
 * @param lines the plan, which is empty if there is none
 * @param rejected what that search passed over, each with the first reason that it met
 */
public record Plan(long tick, List<Line> lines, List<Rejected> rejected) {
    public Plan {
        lines = List.copyOf(lines);
        rejected = List.copyOf(rejected);
    }

    /**
     * A step or, as a heading, the branch or goal that the deeper lines after it are for.
     *
     * @param values a step's arguments, as text
     */
    public record Line(String node, int depth, boolean heading, String values, Stage stage) {}

    /** How far a line has got. */
    public enum Stage {
        DONE,
        RUNNING,
        WAITING
    }

    /** A branch, goal or step, and the node that ruled it out. */
    public record Rejected(String node, String culprit, String why) {}
}
