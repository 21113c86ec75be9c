package dev.wits.runtime.engine;

import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.catalogue.Namespace;
import dev.wits.schema.project.Chart;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Spelling;
import java.util.LinkedHashSet;
import java.util.Set;

/** The names of the events that a game declares, or that its files declare, send or wait for. */
public final class KnownEvents {
    private final Set<String> names = new LinkedHashSet<>();
    private final String[] prefixes;

    /** Leaves out tests, as a bundle does. */
    public KnownEvents(Project project) {
        names.addAll(project.declarations().names(Namespace.EVENT));
        project.definitions().stream()
                .filter(definition -> !definition.is(Definitions.TEST))
                .forEach(definition -> definition.forEach(node -> names.addAll(Chart.events(node))));
        names.remove("*");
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
