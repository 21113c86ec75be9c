package dev.wits.runtime.engine.event;

import dev.wits.program.Palette;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.text.Spelling;
import dev.wits.runtime.engine.LiveAgent;
import java.util.LinkedHashSet;
import java.util.Set;

/** The names of the events that a game declares, or that its files declare, send or wait for. */
public final class KnownEvents {
    private final Set<String> names = new LinkedHashSet<>();
    private final String[] prefixes;

    public KnownEvents(Palette palette, Set<String> used) {
        palette.types(Namespace.EVENT).forEach(event -> names.add(event.name()));
        names.addAll(used);
        prefixes = names.toArray(String[]::new);
    }

    /** Returns whether an event has a known name, goes on from one after a dot, or is for an agent that takes any. */
    public boolean includes(Event event, LiveAgent receiver) {
        if (names.contains(event.name())) {
            return true;
        }
        for (String prefix : prefixes) {
            if (event.matches(prefix)) {
                return true;
            }
        }
        return receiver.program().listensFor(event);
    }

    /** Says what is wrong with a name that is not known. */
    public String complaintAbout(String name) {
        return "no file and no code knows the event " + Spelling.quote(name) + "; "
                + Spelling.advice(name, names, "check its name, or declare it with <EventType>");
    }
}
