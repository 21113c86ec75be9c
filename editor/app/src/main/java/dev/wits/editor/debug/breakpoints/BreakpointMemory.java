package dev.wits.editor.debug.breakpoints;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.editor.session.EditorSession;
import dev.wits.protocol.message.BreakpointSpec.On;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.UserSettings;
import dev.wits.workspace.Workspace;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a project's breakpoints and forced results in the user's settings, one to a line. */
final class BreakpointMemory {
    private final ProjectBreakpoints breakpoints;

    private final UserSettings settings;
    private final String setting;

    /** What the next run will open, if the edits since then are thrown away. */
    private List<Document> saved;

    private BreakpointMemory(ProjectBreakpoints breakpoints, Workspace workspace, UserSettings settings) {
        this.breakpoints = breakpoints;

        this.settings = settings;
        setting = "breakpoints." + workspace.location();
        saved = workspace.documents();
    }

    /** Restores them, and has them follow the session's documents from then on. */
    static void install(ProjectBreakpoints breakpoints, EditorSession session, UserSettings settings) {
        BreakpointMemory memory = new BreakpointMemory(breakpoints, session.workspace(), settings);
        settings.list(memory.setting).forEach(memory::restore);
        breakpoints.watch(memory::remember);
        session.watch(() -> {
            List<Document> documents = session.documents();
            breakpoints.follow(documents, session.declarations());
            if (!session.workspace().isDirty() && !documents.equals(memory.saved)) {
                memory.saved = documents;
                memory.remember();
            }
        });
    }

    private void restore(String line) {
        try {
            List<String> parts = Stream.of(line.split("&", -1))
                    .map(part -> URLDecoder.decode(part, UTF_8))
                    .toList();
            String name = parts.get(1);
            switch (parts.get(0)) {
                case "node" -> breakpoints.set(new BreakpointTarget.OnElement(new ElementAnchor(name)), termsIn(parts));
                case "variable" -> breakpoints.set(new BreakpointTarget.OnVariable(name), termsIn(parts));
                case "forced" ->
                    breakpoints.add(new ForcedResult(
                            new ElementAnchor(name), Boolean.parseBoolean(parts.get(2)), parts.get(3)));
                default -> {}
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            // As with any other setting, it is merely forgotten.
        }
    }

    private static BreakpointOptions termsIn(List<String> parts) {
        return new BreakpointOptions(
                Boolean.parseBoolean(parts.get(2)),
                Stream.of(parts.get(3).split(" ")).map(On::valueOf).toList(),
                parts.get(4),
                Integer.parseInt(parts.get(5)),
                parts.get(6),
                parts.get(7));
    }

    private void remember() {
        List<String> lines = new ArrayList<>();
        NameChanges names = breakpoints.namesIn(saved);
        breakpoints.all().forEach((spot, terms) -> lines.add(line(names.of(spot), names.of(terms, spot))));
        breakpoints
                .forced()
                .forEach(forcing -> lines.add(joined(
                        "forced", savedKey(forcing.anchor()), forcing.success(), names.ofAgent(forcing.agent()))));
        if (!lines.equals(settings.list(setting))) {
            settings.set(setting, lines);
        }
    }

    private String line(BreakpointTarget spot, BreakpointOptions terms) {
        return joined(
                spot instanceof BreakpointTarget.OnElement ? "node" : "variable",
                spot instanceof BreakpointTarget.OnElement on ? savedKey(on.anchor()) : spot.place(),
                terms.enabled(),
                terms.moments().stream().map(On::name).collect(Collectors.joining(" ")),
                terms.condition(),
                terms.hits(),
                terms.agent(),
                terms.log());
    }

    private String savedKey(ElementAnchor anchor) {
        return anchor.keyIn(saved).orElse(anchor.key());
    }

    private static String joined(Object... parts) {
        return Stream.of(parts)
                .map(part -> URLEncoder.encode(String.valueOf(part), UTF_8))
                .collect(Collectors.joining("&"));
    }
}
