package dev.wits.runtime.engine.state;

import dev.wits.runtime.engine.LiveAgent;

/** One flag for each state of a machine, kept in an agent's ints. */
public final class StateFlags {
    private static final int SHIFT = Integer.numberOfTrailingZeros(Integer.SIZE);

    private final int first;
    private final int words;

    public StateFlags(int count, StoreLayout layout) {
        this.words = count / Integer.SIZE + 1;
        this.first = layout.ints(words);
    }

    public boolean has(LiveAgent agent, int index) {
        return (agent.ints[first + (index >> SHIFT)] & bit(index)) != 0;
    }

    public void set(LiveAgent agent, int index, boolean value) {
        int word = first + (index >> SHIFT);
        agent.ints[word] = value ? agent.ints[word] | bit(index) : agent.ints[word] & ~bit(index);
    }

    public void clear(LiveAgent agent) {
        agent.ints[first] = 0;
        for (int word = 1; word < words; word++) {
            agent.ints[first + word] = 0;
        }
    }

    /** Returns the first index from this one on that is set, or {@link Integer#MAX_VALUE}. */
    public int next(LiveAgent agent, int from) {
        if (words == 1 && from < Integer.SIZE) {
            int bits = agent.ints[first] & -bit(from);
            return bits == 0 ? Integer.MAX_VALUE : Integer.numberOfTrailingZeros(bits);
        }
        for (int word = from >> SHIFT; word < words; word++) {
            int bits = agent.ints[first + word] & (word == from >> SHIFT ? -bit(from) : -1);
            if (bits != 0) {
                return word * Integer.SIZE + Integer.numberOfTrailingZeros(bits);
            }
        }
        return Integer.MAX_VALUE;
    }

    /** Returns the last index up to this one that is set, or -1. */
    public int previous(LiveAgent agent, int upTo) {
        if (words == 1) {
            return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(agent.ints[first] & (2 * bit(upTo) - 1));
        }
        for (int word = upTo >> SHIFT; word >= 0; word--) {
            int bits = agent.ints[first + word] & (word == upTo >> SHIFT ? 2 * bit(upTo) - 1 : -1);
            if (bits != 0) {
                return word * Integer.SIZE + Integer.SIZE - 1 - Integer.numberOfLeadingZeros(bits);
            }
        }
        return -1;
    }

    /** A shift uses only the low five bits of its distance. */
    private static int bit(int index) {
        return 1 << index;
    }
}
