package dev.wits.editor.panel;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Page;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Tab;

/** The pages of one tab: the one that it was opened for, and those that the designer has gone into from there. */
final class PageStack {
    private final Tab tab = new Tab();
    private final List<Page> pages = new ArrayList<>();

    PageStack(Page first, Icon icon) {
        tab.setUserData(this);
        tab.setGraphic(Widgets.icon(icon));
        pages.add(first);
        tab.setContent(first.node());
    }

    static PageStack of(Tab tab) {
        return (PageStack) tab.getUserData();
    }

    Tab tab() {
        return tab;
    }

    Page first() {
        return pages.get(0);
    }

    Page top() {
        return pages.get(pages.size() - 1);
    }

    Optional<Page> pageOf(Address subject) {
        return pages.stream().filter(page -> page.subject().equals(subject)).findFirst();
    }

    void push(Page page) {
        page.setCallers(pages.stream()
                .filter(ElementPage.class::isInstance)
                .map(under -> ((ElementPage) under).element())
                .toList());
        pages.add(page);
        tab.setContent(page.node());
    }

    /** Closes the pages above one. */
    void popTo(Page page) {
        while (!top().equals(page)) {
            pages.remove(pages.size() - 1).close();
        }
        tab.setContent(page.node());
    }

    /** Drops the pages whose subjects have gone, with those above them. Returns false if that leaves none. */
    boolean follow() {
        if (!first().follow()) {
            return false;
        }
        for (int i = 1; i < pages.size(); i++) {
            if (!pages.get(i).follow()) {
                popTo(pages.get(i - 1));
            }
        }
        return true;
    }

    /** Names the tab, with a dot if any file that it shows has unsaved edits. */
    void showTitle(Workspace workspace) {
        boolean unsaved = pages.stream()
                .flatMap(page -> page.withInsets().stream())
                .anyMatch(
                        page -> workspace.isDirtyWithAttachments(page.subject().file()));
        tab.setText(first().title() + (unsaved ? " •" : ""));
    }

    void close() {
        pages.forEach(Page::close);
    }
}
