package dev.wits.editor.stop;

import dev.wits.editor.debug.Debugger;
import dev.wits.protocol.message.Breakpoint;
import dev.wits.protocol.message.Forced;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a game told of the breakpoints and forced results, by the keys that they have in the files it runs. */
final class Courier {
    private final Breakpoints breakpoints;
    private final Debugger debugger;
    private List<Document> version = List.of();
    private @Nullable Request sentBreakpoints;
    private @Nullable Request sentForced;

    private Courier(Breakpoints breakpoints, Debugger debugger) {
        this.breakpoints = breakpoints;
        this.debugger = debugger;
    }

    static void install(Breakpoints breakpoints, Debugger debugger, Workspace workspace) {
        Courier courier = new Courier(breakpoints, debugger);
        breakpoints.watch(courier::send);
        debugger.onReport(report -> {
            if (report instanceof Report.Sources sources) {
                courier.startOver(sources, workspace.documents());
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
        List<Breakpoint> wanted = new ArrayList<>();
        breakpoints.all().forEach((spot, terms) -> {
            if (terms.enabled() && breakpoints.flawOf(spot).isEmpty()) {
                spot.in(version).map(terms::applyTo).ifPresent(wanted::add);
            }
        });
        List<Forced> forced = breakpoints.forced().stream()
                .flatMap(forcing -> forcing.in(version).stream())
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
