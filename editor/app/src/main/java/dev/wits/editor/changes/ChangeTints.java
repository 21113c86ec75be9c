package dev.wits.editor.changes;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Tint;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.DiffEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The colours and words that changes get on a graph. */
final class ChangeTints {
    private ChangeTints() {}

    static Map<Element, Tint> of(List<DiffEntry> changes) {
        Map<Element, Tint> tints = new HashMap<>();
        Set<Element> listed = changes.stream().map(DiffEntry::subject).collect(Collectors.toSet());
        for (DiffEntry change : changes) {
            if (change.kind() == DiffEntry.Kind.ADDED) {
                change.subject().children().forEach(child -> markAsNew(child, listed, tints));
            }
            change.place().ifPresent(place -> tints.merge(place, tintOf(change), ChangeTints::both));
        }
        return tints;
    }

    static Tone toneOf(DiffEntry.Kind kind) {
        return switch (kind) {
            case ADDED -> Tone.SUCCESS;
            case REMOVED -> Tone.FAILURE;
            case CHANGED -> Tone.ATTENTION;
            case MOVED -> Tone.NOTE;
        };
    }

    /** What has been removed is named on what held it. */
    private static Tint tintOf(DiffEntry change) {
        String what =
                change.kind() == DiffEntry.Kind.REMOVED ? " " + DisplayText.of(NodeIds.label(change.subject())) : "";
        return new Tint(toneOf(change.kind()), change.kind().word() + what, true);
    }

    private static Tint both(Tint first, Tint second) {
        return new Tint(first.tone(), first.words().endsWith(", …") ? first.words() : first.words() + ", …", true);
    }

    private static void markAsNew(Element element, Set<Element> moved, Map<Element, Tint> tints) {
        if (!moved.contains(element)) {
            tints.put(element, new Tint(Tone.SUCCESS, "", false));
            element.children().forEach(child -> markAsNew(child, moved, tints));
        }
    }
}
