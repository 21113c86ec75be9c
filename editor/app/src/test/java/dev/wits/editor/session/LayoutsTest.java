package dev.wits.editor.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.session.Layouts.Size;
import dev.wits.workspace.UserSettings;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is open in each layout, and what the next window remembers of that. */
class LayoutsTest {
    private final UserSettings settings = UserSettings.temporary();
    private final Layouts layouts = new Layouts(settings);

    private static List<SidePanel> openIn(Layouts window) {
        return Stream.of(SidePanel.values()).filter(window::isOpen).toList();
    }

    @Test
    void eachLayoutRemembersItsOwnPanelsAndSizesUntilItIsReset() {
        layouts.show(SidePanel.PALETTE);
        layouts.setSize(Size.SIDE_WIDTH, 400);
        layouts.setFrontTab("Tests");
        layouts.switchTo(Layout.PLAY);
        layouts.fold(SidePanel.WORLD);
        layouts.fold(SidePanel.WHY);
        layouts.setFrontTab("");

        Layouts next = new Layouts(settings);
        assertThat(openIn(next)).containsExactly(SidePanel.PALETTE, SidePanel.INSPECTOR);
        assertThat(next.size(Size.SIDE_WIDTH)).hasValue(400);
        next.switchTo(Layout.PLAY);
        assertThat(openIn(next)).isEmpty();
        assertThat(next.frontTab()).isEmpty();
        assertThat(next.size(Size.SIDE_WIDTH)).isEmpty();

        next.reset();
        assertThat(openIn(next)).containsExactly(SidePanel.WORLD, SidePanel.WHY);
        assertThat(next.frontTab()).isEqualTo("Timeline");
        next.switchTo(Layout.DESIGN);
        assertThat(next.frontTab()).isEqualTo("Tests");
    }

    @Test
    void whyFoldsWithTheDockAndBringsItBack() {
        layouts.switchTo(Layout.PLAY);
        layouts.setFrontTab("");
        assertThat(openIn(layouts)).containsExactly(SidePanel.WORLD);

        layouts.toggle(SidePanel.WHY);
        assertThat(openIn(layouts)).containsExactly(SidePanel.WORLD, SidePanel.WHY);
        assertThat(layouts.frontTab()).isEqualTo("Timeline");
    }
}
