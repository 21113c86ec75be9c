package dev.wits.editor.debug.breakpoints;

import dev.wits.editor.debug.game.Debugger;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.ForcedNode;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a game told of the breakpoints and forced results, by the keys that they have in the files it runs. */
final class BreakpointSync {
    private final ProjectBreakpoints breakpoints;
    private final Debugger debugger;
    private List<Document> version = List.of();
    private @Nullable Request sentBreakpoints;
    private @Nullable Request sentForced;

    private BreakpointSync(ProjectBreakpoints breakpoints, Debugger debugger) {
        this.breakpoints = breakpoints;
        this.debugger = debugger;
    }

    static void install(ProjectBreakpoints breakpoints, Debugger debugger, Workspace workspace) {
        BreakpointSync sync = new BreakpointSync(breakpoints, debugger);
        breakpoints.watch(sync::send);
        debugger.onReport(report -> {
            if (report instanceof Report.Sources sources) {
                sync.startOver(sources, workspace.documents());
            }
        });
    }

    /** A game mostly runs what the editor has read already, which then need not be read again. */
    private void startOver(Report.Sources sources, List<Document> open) {
        version = sources.files().stream()
                .map(file -> open.stream()
                        .filter(document -> document.text().equals(file.text()))
                        .findFirst()
                        .orElseGet(file::read))
                .toList();
        sentBreakpoints = null;
        sentForced = null;
        send();
    }

    private void send() {
        if (debugger.game().isEmpty()) {
            return;
        }
        NameChanges names = breakpoints.namesIn(version);
        List<BreakpointSpec> wanted = new ArrayList<>();
        breakpoints.all().forEach((spot, terms) -> {
            if (terms.enabled() && breakpoints.flawOf(spot).isEmpty()) {
                names.of(spot).in(version).map(names.of(terms, spot)::applyTo).ifPresent(wanted::add);
            }
        });
        List<ForcedNode> forced = breakpoints.forced().stream()
                .flatMap(forcing -> forcing.after(names).in(version).stream())
                .toList();
        sentBreakpoints = sendIfNew(new Request.SetBreakpoints(wanted), sentBreakpoints);
        sentForced = sendIfNew(new Request.SetForced(forced), sentForced);
    }

    private Request sendIfNew(Request request, @Nullable Request last) {
        if (!request.equals(last)) {
            debugger.send(request);
        }
        return request;
    }
}
