package dev.wits.editor.debug.game;

import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.history.LoadedSources;
import dev.wits.protocol.message.Report;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of the log: something that the game said, that went wrong in it, or that the designer did to it.
 *
 * @param tick when, or {@link #NO_TICK}
 * @param agent whom it is about, or ""
 * @param source the report that it is from, if any
 */
public record LogLine(
        String text,
        Kind kind,
        long tick,
        String agent,
        @Nullable Report source) {
    static final long NO_TICK = -1;

    /** How many lines the log shows. */
    static final int MOST = 2000;

    private static final Pattern AGENT_AT_FAULT = Pattern.compile(", agent (.*)\\)$");

    /** What the log can be narrowed to. */
    public enum Kind {
        MESSAGE,
        FAULT,
        TOUCH,
        RELOAD
    }

    /** Makes one that belongs to no tick. */
    public LogLine(String text, boolean isFault) {
        this(text, isFault ? Kind.FAULT : Kind.MESSAGE, NO_TICK, "", null);
    }

    /** Returns the lines for a report, which for most kinds are none. */
    public static List<LogLine> of(Report report) {
        if (report instanceof Report.Log said) {
            String text = timed(said.time(), said.agent() + ": " + said.message());
            return List.of(new LogLine(text, Kind.MESSAGE, said.tick(), said.agent(), said));
        }
        if (report instanceof Report.Touched touch) {
            return List.of(
                    new LogLine(timed(touch.time(), touch.text()), Kind.TOUCH, touch.tick(), touch.name(), touch));
        }
        if (report instanceof Report.Fault fault) {
            String file = fault.file().replaceAll(".*[/\\\\]", "");
            String text = "Fault at tick " + fault.tick() + ", " + file + ":" + fault.line() + ":" + fault.column()
                    + ": " + fault.message();
            Matcher agent = AGENT_AT_FAULT.matcher(fault.message());
            return List.of(new LogLine(text, Kind.FAULT, fault.tick(), agent.find() ? agent.group(1) : "", fault));
        }
        if (report instanceof Report.Reloaded reload && reload.isNews()) {
            String headline = (reload.accepted() ? "Reloaded at tick " : "Refused new files at tick ") + reload.tick();
            Kind kind = reload.accepted() ? Kind.RELOAD : Kind.FAULT;
            return Stream.concat(Stream.of(headline), reload.notes().stream().map(note -> "  " + note))
                    .map(text -> new LogLine(text, kind, reload.tick(), "", reload))
                    .toList();
        }
        return report instanceof Report.Trouble trouble ? List.of(new LogLine(trouble.message(), true)) : List.of();
    }

    private static String timed(double seconds, String text) {
        return String.format(Locale.ROOT, "%6.2f s  %s", seconds, text);
    }

    /** Returns the key of the node that it came from, or "". */
    public String node(GameHistory history) {
        if (source instanceof Report.Log said) {
            return said.node() != null ? said.node() : activeNode(history.at(tick));
        }
        return source instanceof Report.Fault fault
                ? nodeAt(fault, history.at(tick).version())
                : "";
    }

    /** An older game does not say which node spoke, so what the agent was doing has to serve. */
    private String activeNode(GameSnapshot then) {
        return then.agent(agent)
                .map(found -> then.activity(found.id()).detailNode())
                .orElse("");
    }

    private static String nodeAt(Report.Fault fault, LoadedSources version) {
        return version.index().all().stream()
                .filter(element -> element.source().name().equals(fault.file()))
                .filter(element -> element.location().line() == fault.line()
                        && element.location().column() <= fault.column())
                .reduce((earlier, later) -> later)
                .map(version.index()::keyOf)
                .orElse("");
    }
}
