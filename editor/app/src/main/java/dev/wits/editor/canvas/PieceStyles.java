package dev.wits.editor.canvas;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.DebugStatus;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.RunStatus;
import dev.wits.editor.session.DebugOverlay;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.ValidationMarks;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.Diagnosis;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** How each thing on a diagram stands: selected, at fault, or marked by the debugger. */
final class PieceStyles {
    private final EditorSession session;
    private final DebugOverlay overlay;
    private Map<Element, DiagramItem> pieces = Map.of();
    private Set<Element> selected = Set.of();
    private Map<Element, Icon> problems = Map.of();
    private Map<Element, DebugStatus> marks = Map.of();
    private Map<Element, String> keys = Map.of();
    private boolean playing;

    PieceStyles(EditorSession session, DebugOverlay overlay) {
        this.session = session;
        this.overlay = overlay;
    }

    void show(Diagram diagram) {
        pieces = new HashMap<>();
        diagram.pieces().forEach(piece -> pieces.putIfAbsent(piece.element(), piece));
        keys = Map.of();
    }

    Optional<DiagramItem> pieceOf(Element element) {
        return Optional.ofNullable(pieces.get(element));
    }

    /** Returns an element's piece or, if it is out of sight, that of the nearest thing around it. */
    Optional<DiagramItem> pieceFor(Element element) {
        return pieceOf(element).or(() -> element.parent().flatMap(this::pieceFor));
    }

    /** Takes in the selection and the problems. The diagram must be of the documents as they now are. */
    void takeSession(boolean inFocus) {
        selected = session.picked().stream()
                .filter(element -> inFocus)
                .flatMap(element -> pieceFor(element).stream())
                .map(DiagramItem::element)
                .collect(Collectors.toSet());
        problems = new HashMap<>();
        for (Diagnosis.Entry entry : session.diagnosis().entries()) {
            session.workspace()
                    .find(entry.element())
                    .flatMap(this::pieceFor)
                    .ifPresent(piece -> problems.merge(
                            piece.element(), ValidationMarks.of(entry.finding()), ValidationMarks::worse));
        }
    }

    /**
     * Returns whether the debugger says anything else than when last asked, which on most frames it does not.
     *
     * @param mayRun false for a behaviour that is unfolded in an idle caller: what runs in it then runs for another
     */
    boolean takeMarks(boolean mayRun) {
        Map<Element, DebugStatus> before = marks;
        boolean wasPlaying = playing;
        marks = new HashMap<>();
        if (overlay.hasMarks()) {
            if (keys.isEmpty()) {
                NodeIds identities = new NodeIds();
                keys = pieces.keySet().stream().collect(Collectors.toMap(element -> element, identities::keyOf));
            }
            keys.forEach((element, key) -> marks.put(element, overlay.liveOf(element, key)));
            if (!mayRun) {
                marks.replaceAll((element, live) -> new DebugStatus(
                        live.mark().isActive() ? RunStatus.NONE : live.mark(),
                        false,
                        Set.of(),
                        live.breakpoint(),
                        live.forced()));
            }
        }
        // A behaviour that the followed agent has never run, such as one being built, would only look disabled.
        playing = overlay.isLive()
                && (!mayRun || marks.values().stream().anyMatch(live -> live.mark() != RunStatus.NONE));
        return playing != wasPlaying || !marks.equals(before);
    }

    /** An element that has no marks yet, as after an edit, is given the benefit of the doubt. */
    boolean mayBeRunning(Element element) {
        DebugStatus live = marks.get(element);
        return live == null || live.recent() || element.is(Parts.SENSORS);
    }

    ItemAppearance of(Element element, boolean hovered, boolean carried) {
        DebugStatus live = marks.getOrDefault(element, DebugStatus.NOT);
        boolean isSelected = selected.contains(element);
        boolean idle = playing && !live.recent() && fadesWhileIdle(element);
        return new ItemAppearance(live, isSelected, hovered, problems.get(element), carried || (idle && !isSelected));
    }

    /** Options do not, since the scores of those that lose are what a designer has come to read. */
    private static boolean fadesWhileIdle(Element element) {
        return element.isNode()
                || element.is(Parts.ON_EXIT, Parts.EVERY)
                || element.is(MachineParts.STATE, MachineParts.FINAL);
    }
}
