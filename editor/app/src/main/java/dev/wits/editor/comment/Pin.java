package dev.wits.editor.comment;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.Workbench;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.CommentThread;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.event.Event;
import javafx.event.EventType;

/**
 * The recorded moment that a comment is about.
 *
 * @param tick {@link Long#MAX_VALUE} for the recording's last
 * @param agent a name, or ""
 * @param node the key of the element that has the comment
 */
public record Pin(Path recording, long tick, String agent, String node) {
    /** Asks the window to open a pin. It bubbles up from wherever the comment is shown. */
    public static final class Opening extends Event {
        public static final EventType<Opening> TYPE = new EventType<>(Event.ANY, "OPEN_PIN");
        private static final long serialVersionUID = 1;

        private final transient Pin pin;

        Opening(Pin pin) {
            super(TYPE);
            this.pin = pin;
        }

        public Pin pin() {
            return pin;
        }
    }

    /** Returns what a comment is pinned to, if it names a recording. */
    public static Optional<Pin> of(Element comment, Workspace workspace) {
        String recording = comment.value("Recording");
        if (recording.isEmpty()) {
            return Optional.empty();
        }
        String tick = comment.value("Tick").strip();
        try {
            return Optional.of(new Pin(
                    workspace
                            .pathOf(comment.source().name())
                            .resolveSibling(recording)
                            .normalize(),
                    tick.matches("\\d{1,18}") ? Long.parseLong(tick) : Long.MAX_VALUE,
                    comment.value("Agent"),
                    new NodeIds().keyOf(comment.parent().orElseThrow())));
        } catch (InvalidPathException noFileHasThatName) {
            return Optional.empty();
        }
    }

    /** Returns the edit that adds a comment with this pin to an element, signed as the designer signs. */
    public Edit comment(Workbench bench, Element subject, String text) {
        Path folder =
                requireNonNull(bench.workspace().pathOf(subject.source().name()).getParent());
        CommentThread thread = new CommentThread(subject);
        Map<String, String> attributes = new LinkedHashMap<>();
        attributes.put("Recording", folder.relativize(recording).toString().replace(File.separatorChar, '/'));
        attributes.put("Tick", String.valueOf(tick));
        attributes.put("Agent", agent);
        Edit edit = thread.write(
                thread.comments().size(),
                text,
                new CommentAuthor(bench).current(),
                LocalDate.now(ZoneId.systemDefault()));
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            edit = edit.then(comment -> ValueEdits.set(Address.of(comment), attribute.getKey(), attribute.getValue()));
        }
        return edit.labelled("Pin comment");
    }
}
