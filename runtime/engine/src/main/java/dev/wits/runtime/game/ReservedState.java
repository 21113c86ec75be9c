package dev.wits.runtime.game;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.StoreSlot;
import java.util.Arrays;

/** The numbers that the game's code has reserved at one node. They are zero on each start. */
public final class ReservedState {
    private int[] ints = {};
    private StoreSlot[] floats = {};

    ReservedState() {}

    IntKey reserveInt(StateAllocator allocator) {
        int index = allocator.count(nextName() + " " + ValueType.INT);
        ints = Arrays.copyOf(ints, ints.length + 1);
        ints[ints.length - 1] = index;
        return new OfInt(index);
    }

    FloatKey reserveFloat(StateAllocator allocator) {
        StoreSlot slot = allocator.slot(nextName(), ValueType.FLOAT, ValueType.FLOAT.zero());
        floats = Arrays.copyOf(floats, floats.length + 1);
        floats[floats.length - 1] = slot;
        return new OfFloat(slot);
    }

    private String nextName() {
        return "state " + (ints.length + floats.length);
    }

    public boolean isEmpty() {
        return ints.length == 0 && floats.length == 0;
    }

    public void zero(LiveAgent agent) {
        for (int index : ints) {
            agent.ints[index] = 0;
        }
        for (StoreSlot slot : floats) {
            slot.setNumber(agent, 0);
        }
    }

    private record OfInt(int index) implements IntKey {
        @Override
        public int get(Agent agent) {
            return ((LiveAgent) agent).ints[index];
        }

        @Override
        public void set(Agent agent, int value) {
            ((LiveAgent) agent).ints[index] = value;
        }
    }

    private record OfFloat(StoreSlot slot) implements FloatKey {
        @Override
        public double get(Agent agent) {
            return slot.number((LiveAgent) agent);
        }

        @Override
        public void set(Agent agent, double value) {
            slot.setNumber((LiveAgent) agent, value);
        }
    }
}
