package dev.wits.editor.debug.timeline;

import dev.wits.editor.debug.game.LogLine;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.Note;
import dev.wits.protocol.message.Report;
import java.util.Objects;
import java.util.Optional;

/**
 * Something that happened at one tick.
 *
 * @param agent whom it is about, or ""
 * @param node the key of what it is about, or ""
 */
public record Mark(long tick, Kind kind, String text, String agent, String node) {
    /** Where several fall together, the later kind is the one that is seen. */
    public enum Kind {
        LOG,
        RELOAD,
        FAULT,
        /** Something that the designer did to the world. */
        TOUCH,
        COMMENT
    }

    /** Returns the mark for a note. Of what agents say, only one's own is marked. */
    static Optional<Mark> of(Note note, String followed, GameHistory history) {
        Report report = note.report();
        if (report instanceof Report.Log said && said.agent().equals(followed)) {
            return Optional.of(new Mark(
                    said.tick(), Kind.LOG, said.message(), followed, Objects.requireNonNullElse(said.node(), "")));
        }
        if (report instanceof Report.Touched touch) {
            return Optional.of(new Mark(touch.tick(), Kind.TOUCH, touch.text(), touch.name(), ""));
        }
        if (report instanceof Report.Fault fault) {
            LogLine line = LogLine.of(fault).get(0);
            return Optional.of(
                    new Mark(fault.tick(), Kind.FAULT, "Fault: " + fault.message(), line.agent(), line.node(history)));
        }
        if (report instanceof Report.Reloaded reload && reload.isNews()) {
            String headline = reload.accepted() ? "Reloaded. " : "New files were refused. ";
            String text = headline + reload.notes().stream().findFirst().orElse("");
            return Optional.of(new Mark(note.tick(), Kind.RELOAD, text, "", ""));
        }
        return Optional.empty();
    }
}
