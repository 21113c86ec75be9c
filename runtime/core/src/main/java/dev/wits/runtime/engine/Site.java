package dev.wits.runtime.engine;

import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Where a linked node came from: its element, in one use of its behaviour. */
public record Site(Element element, Frame frame) {
    /** Returns the {@code Run} elements that lead to it, outermost first. */
    public List<Element> calls() {
        Deque<Element> calls = new ArrayDeque<>();
        for (Site run = frame.caller(); run != null; run = run.frame.caller()) {
            calls.push(run.element);
        }
        return List.copyOf(calls);
    }
}
