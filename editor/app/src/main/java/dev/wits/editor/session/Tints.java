package dev.wits.editor.session;

import dev.wits.diagram.paint.Tint;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the graphs are coloured by, if anything: one thing at a time. */
public final class Tints {
    private final List<Runnable> watchers = new ArrayList<>();
    private Topic topic = Topic.NONE;
    private Map<Element, Tint> shown = Map.of();

    /** What the colours say. */
    public enum Topic {
        NONE,
        CHANGES,
        COVERAGE
    }

    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    public boolean isAbout(Topic wanted) {
        return topic == wanted;
    }

    public Map<Element, Tint> shown() {
        return shown;
    }

    public void show(Topic latest, Map<Element, Tint> tints) {
        topic = latest;
        shown = tints;
        watchers.forEach(Runnable::run);
    }

    public void hide() {
        show(Topic.NONE, Map.of());
    }
}
