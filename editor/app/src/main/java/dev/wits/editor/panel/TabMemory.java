package dev.wits.editor.panel;

import dev.wits.editor.session.EditorSession;
import dev.wits.workspace.UserSettings;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;

/** Opens the tabs that a project had when it was last closed, and remembers them from then on. */
public record TabMemory(EditorSession session, Pages pages, UserSettings settings) {

    public static void install(EditorSession session, Pages pages, UserSettings settings) {
        TabMemory memory = new TabMemory(session, pages, settings);
        memory.restore();
        session.watch(memory::remember);
        pages.watchOrder(memory::remember);
    }

    /** A file that needs mending comes to the front. With nothing remembered, the main behaviour opens. */
    private void restore() {
        Workspace workspace = session.workspace();
        pages.openBehind(settings.list(key("tabs")).stream()
                .flatMap(bookmark -> Bookmark.find(workspace, bookmark).stream())
                .toList());
        Bookmark.find(workspace, settings.text(key("front")))
                .map(Address::definition)
                .filter(pages.subjects()::contains)
                .or(() -> pages.subjects().stream().findFirst())
                .or(() -> session.outline().mainBehavior().map(Address::of))
                .ifPresent(front -> pages.open(front));
        workspace.documents().stream()
                .flatMap(document -> document.problem().stream())
                .findFirst()
                .ifPresent(pages::showText);
    }

    private void remember() {
        settings.set(key("tabs"), pages.subjects().stream().map(this::bookmark).toList());
        settings.set(key("front"), pages.frontSubject().map(this::bookmark).orElse(""));
    }

    private String bookmark(Address subject) {
        return Bookmark.of(session.workspace(), subject);
    }

    private String key(String name) {
        return name + "." + session.workspace().location();
    }
}
