package dev.wits.runtime.engine;

import java.util.Arrays;

/** One flag for each state of a machine, kept in an agent's ints. */
public final class Flags {
    private final int first;
    private final int words;

    public Flags(int count, Layout layout) {
        this.words = count / Integer.SIZE + 1;
        this.first = layout.ints(words);
    }

    public boolean has(LiveAgent agent, int index) {
        return (agent.ints[first + index / Integer.SIZE] & bit(index)) != 0;
    }

    public void set(LiveAgent agent, int index, boolean value) {
        int word = first + index / Integer.SIZE;
        agent.ints[word] = value ? agent.ints[word] | bit(index) : agent.ints[word] & ~bit(index);
    }

    public void clear(LiveAgent agent) {
        Arrays.fill(agent.ints, first, first + words, 0);
    }

    /** Returns the first index from this one on that is set, or {@link Integer#MAX_VALUE}. */
    public int next(LiveAgent agent, int from) {
        for (int word = from / Integer.SIZE; word < words; word++) {
            int bits = agent.ints[first + word] & (word == from / Integer.SIZE ? -bit(from) : -1);
            if (bits != 0) {
                return word * Integer.SIZE + Integer.numberOfTrailingZeros(bits);
            }
        }
        return Integer.MAX_VALUE;
    }

    private static int bit(int index) {
        return 1 << (index % Integer.SIZE);
    }
}
