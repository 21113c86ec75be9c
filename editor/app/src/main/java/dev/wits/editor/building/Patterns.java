package dev.wits.editor.building;

import dev.wits.editor.session.Page;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.pattern.PatternEdits;
import dev.wits.workspace.pattern.ReadyPattern;
import java.util.List;
import java.util.Optional;

/** Offers the ready patterns on a page, and adds them. */
public final class Patterns {
    private Patterns() {}

    /** Lists those that a tree, a {@code Do}, a machine or a utility selector can take. */
    public static List<PaletteEntry> entriesFor(Element subject, Declarations declarations) {
        return ReadyPattern.entriesFor(subject, declarations);
    }

    public static boolean isPattern(PaletteEntry entry) {
        return ReadyPattern.of(entry).isPresent();
    }

    /** Adds an entry where its urgency puts it, if it is a pattern, and returns whether it is one. */
    public static boolean add(Workbench bench, PaletteEntry entry, Element subject) {
        Optional<ReadyPattern> pattern = ReadyPattern.of(entry);
        try {
            pattern.ifPresent(found -> {
                PatternEdits.Added added =
                        new PatternEdits(bench.workspace(), bench.declarations()).add(found, subject);
                bench.session().changed();
                bench.session().select(added.part());
                bench.navigator().current().ifPresent(Page::showSelection);
                bench.say(added.remark());
            });
        } catch (EditRefused refused) {
            bench.say(refused.getMessage());
        }
        return pattern.isPresent();
    }
}
