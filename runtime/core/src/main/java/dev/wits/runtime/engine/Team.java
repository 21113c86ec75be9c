package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.List;

/** The agents of one side, and what they share. */
public final class Team extends Holder {
    final List<LiveAgent> members = new ArrayList<>();

    final String side;

    Team(String side, Store template) {
        super(template);
        this.side = side;
    }
}
