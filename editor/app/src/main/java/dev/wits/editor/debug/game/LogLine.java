package dev.wits.editor.debug.game;

import dev.wits.protocol.message.Report;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A line of the log: something that the game said, or that went wrong in it. */
public record LogLine(String text, boolean isFault) {
    /** How many lines the log keeps. */
    static final int MOST = 2000;

    /** Returns the lines for a report, which for most kinds are none. */
    public static List<LogLine> of(Report report) {
        if (report instanceof Report.Log said) {
            return List.of(new LogLine(
                    String.format(Locale.ROOT, "%6.2f s  %s: %s", said.time(), said.agent(), said.message()), false));
        }
        if (report instanceof Report.Fault fault) {
            String file = fault.file().replaceAll(".*[/\\\\]", "");
            return List.of(new LogLine(
                    "Fault at tick " + fault.tick() + ", " + file + ":" + fault.line() + ":" + fault.column() + ": "
                            + fault.message(),
                    true));
        }
        if (report instanceof Report.Reloaded reload) {
            String headline = (reload.accepted() ? "Reloaded at tick " : "Refused new files at tick ") + reload.tick();
            return Stream.concat(Stream.of(headline), reload.notes().stream().map(note -> "  " + note))
                    .map(text -> new LogLine(text, !reload.accepted()))
                    .toList();
        }
        return report instanceof Report.Trouble trouble ? List.of(new LogLine(trouble.message(), true)) : List.of();
    }
}
