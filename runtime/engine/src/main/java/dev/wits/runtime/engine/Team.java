package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.List;

/** The agents of one side, and what they share. */
public final class Team extends Holder {
    final List<LiveAgent> members = new ArrayList<>();

    final String side;

    private final int number;

    Team(String side, int number, Store template) {
        super(template);
        this.number = number;
        this.side = side;
    }

    /** Returns a number that no other team of its simulation has. */
    public int number() {
        return number;
    }
}
