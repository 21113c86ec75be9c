package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.List;

/** The agents of one side, and what they share. */
public final class Team extends Holder {
    final List<LiveAgent> members = new ArrayList<>();

    Team(Store template) {
        super(template);
    }
}
