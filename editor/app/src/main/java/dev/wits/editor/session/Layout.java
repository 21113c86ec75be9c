package dev.wits.editor.session;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** An arrangement of the window for one kind of work, as it is until the designer changes it. */
public enum Layout {
    DESIGN(
            "Design",
            Set.of(SidePanel.PROJECT, SidePanel.INSPECTOR),
            "",
            List.of("Problems", "Tests", "Search", "Comments", "Breakpoints", "Plan", "Changes")),
    PLAY(
            "Play",
            Set.of(SidePanel.WORLD, SidePanel.WHY),
            "Timeline",
            List.of("Timeline", "Log", "Variables", "Breakpoints", "Console", "Survey", "Plan"));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of made it.
    final Set<SidePanel> panels;

    /** The title of the dock's tab in front, or "" if the dock is folded. */
    final String frontTab;

    /** The titles of the dock's tabs, from the left. Any other tab is there only while it is in front. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of made it.
    final List<String> tabs;

    Layout(String title, Set<SidePanel> panels, String frontTab, List<String> tabs) {
        this.title = title;
        this.panels = panels;
        this.frontTab = frontTab;
        this.tabs = tabs;
    }

    public String title() {
        return title;
    }

    /** Returns the titles of the tabs that any layout has. */
    public static List<String> everyTab() {
        return Stream.of(values())
                .flatMap(layout -> layout.tabs.stream())
                .distinct()
                .toList();
    }
}
