package dev.wits.protocol.history;

/**
 * What an agent is doing, in a word or two.
 *
 * @param name its outermost decision: a branch, state, option or goal
 * @param node the key of that
 * @param detail its innermost decision, which may be the same
 * @param detailNode the key of that
 */
public record Activity(String name, String node, String detail, String detailNode) {
    public static final Activity NONE = new Activity("", "", "", "");
}
