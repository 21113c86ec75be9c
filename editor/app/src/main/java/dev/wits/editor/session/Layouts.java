package dev.wits.editor.session;

import dev.wits.workspace.UserSettings;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** Which layout a window has, and for each layout which panels are open and how large. All but the first is remembered. */
public final class Layouts {
    /** Stands for a dock that is folded and for no open panel, since an empty setting means the usual. */
    private static final String NONE = "none";

    private final UserSettings settings;
    private final Map<Layout, Set<SidePanel>> open = new EnumMap<>(Layout.class);
    private final Map<Layout, String> frontTabs = new EnumMap<>(Layout.class);
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private Layout current = Layout.DESIGN;

    /** A size that the designer can drag. */
    public enum Size {
        SIDE_WIDTH,
        PROJECT_HEIGHT,
        WORLD_WIDTH,
        DOCK_HEIGHT,
        WHY_WIDTH
    }

    public Layouts(UserSettings settings) {
        this.settings = settings;
        List.of(Layout.values()).forEach(this::recall);
    }

    private void recall(Layout layout) {
        List<String> names = settings.list(key(layout, "panels"));
        Set<SidePanel> panels = EnumSet.allOf(SidePanel.class);
        panels.removeIf(panel -> names.isEmpty() ? !layout.panels.contains(panel) : !names.contains(panel.name()));
        open.put(layout, panels);
        String front = settings.text(key(layout, "dock"));
        frontTabs.put(layout, front.isEmpty() ? layout.frontTab : front.equals(NONE) ? "" : front);
    }

    /** Calls a watcher now, and after each change. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
    }

    public Layout current() {
        return current;
    }

    public void switchTo(Layout layout) {
        if (layout != current) {
            current = layout;
            changed();
        }
    }

    /** Returns whether a panel is open. It may still be empty, and so take no room. */
    public boolean isOpen(SidePanel panel) {
        return panels().contains(panel)
                && (panel != SidePanel.WHY || !frontTab().isEmpty());
    }

    /** Unfolds a panel. Its fields can take the keyboard as soon as this returns. */
    public void show(SidePanel panel) {
        if (isOpen(panel)) {
            return;
        }
        if (panel.takesTurns()) {
            panels().removeIf(SidePanel::takesTurns);
        }
        panels().add(panel);
        // Why stands at the dock's right, and folds with it.
        if (panel == SidePanel.WHY && frontTab().isEmpty()) {
            setFrontTab(Layout.PLAY.frontTab);
        }
        rememberPanels();
    }

    public void fold(SidePanel panel) {
        if (panels().remove(panel)) {
            rememberPanels();
        }
    }

    public void toggle(SidePanel panel) {
        if (isOpen(panel)) {
            fold(panel);
        } else {
            show(panel);
        }
    }

    private Set<SidePanel> panels() {
        return open.computeIfAbsent(current, unused -> EnumSet.noneOf(SidePanel.class));
    }

    private void rememberPanels() {
        List<String> names = panels().stream().map(SidePanel::name).toList();
        settings.set(key(current, "panels"), names.isEmpty() ? List.of(NONE) : names);
        changed();
    }

    /** Returns the title of the dock's tab in front, or "" if the dock is folded. */
    String frontTab() {
        return frontTabs.getOrDefault(current, "");
    }

    void setFrontTab(String title) {
        frontTabs.put(current, title);
        settings.set(key(current, "dock"), title.isEmpty() ? NONE : title);
        changed();
    }

    /** Returns a size in pixels, if it has been dragged. */
    public OptionalInt size(Size size) {
        return settings.size(key(current, size.name()));
    }

    /** Remembers a size. Watchers are not told, since only the divider that is being dragged cares. */
    public void setSize(Size size, double pixels) {
        settings.setSize(key(current, size.name()), pixels);
    }

    public void forgetSize(Size size) {
        settings.set(key(current, size.name()), "");
    }

    /** Puts the current layout back as it first was. */
    public void reset() {
        List.of(Size.values()).forEach(this::forgetSize);
        settings.set(key(current, "panels"), "");
        settings.set(key(current, "dock"), "");
        recall(current);
        changed();
    }

    private static String key(Layout layout, String name) {
        return ("layout." + layout.name() + "." + name).toLowerCase(Locale.ROOT);
    }

    private void changed() {
        watchers.forEach(Runnable::run);
    }
}
