package dev.wits.runtime.engine;

import dev.wits.schema.project.Candidates;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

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

    /** Returns what {@code candidate} means here. A named consideration or target has that of whatever refers to it. */
    public Optional<Value> candidate() {
        Optional<Value> own = Candidates.ownerAt(element).map(frame.candidates());
        Site caller = frame.caller();
        return own.isPresent() || caller == null || caller.element.is("Run") ? own : caller.candidate();
    }
}
