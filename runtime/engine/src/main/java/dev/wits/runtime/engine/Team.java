package dev.wits.runtime.engine;

import dev.wits.runtime.engine.state.StateOwner;
import dev.wits.runtime.engine.state.Store;
import java.util.ArrayList;
import java.util.List;

/** The agents of one side, and what they share. */
public final class Team extends StateOwner {
    final List<LiveAgent> members = new ArrayList<>();

    public final String side;

    /** No other team of its simulation has it. */
    public final int number;

    Team(String side, int number, Store template) {
        super(template);
        this.number = number;
        this.side = side;
    }
}
