package dev.wits.editor;

import dev.wits.workspace.UserSettings;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The window's three columns. While a game plays, its variables and its world take the lower corners. */
final class Panels {
    private final Split left;
    private final Split middle;
    private final Split right;
    private final Split besideRight;
    private final Split all;

    /** A column's two panels. */
    record Column(Region top, Region bottom) {}

    Panels(UserSettings settings, Column leftPanels, Column middlePanels, Column rightPanels) {
        left = new Split(settings, Split.Fixed.TOP, leftPanels.top(), leftPanels.bottom())
                .sized("project", height -> height * 0.52);
        middle = new Split(settings, Split.Fixed.BOTTOM, middlePanels.top(), middlePanels.bottom());
        right = new Split(settings, Split.Fixed.BOTTOM, rightPanels.top(), rightPanels.bottom());
        left.setMinWidth(170);
        middle.setMinWidth(300);
        right.setMinWidth(300);
        besideRight = new Split(settings, Split.Fixed.RIGHT, middle, right);
        all = new Split(settings, Split.Fixed.LEFT, left, besideRight)
                .sized("left", width -> Math.min(250, width * 0.17));
        setPlaying(false);
    }

    Node node() {
        return all;
    }

    /** The world and the timeline need more room than editing does, so there is a second set of sizes. */
    void setPlaying(boolean playing) {
        if (playing) {
            middle.sized("dock-playing", height -> Math.max(176, height * 0.24));
            right.sized("world", height -> height * 0.44);
            besideRight.sized("right-playing", width -> Math.min(420, width * 0.29));
        } else {
            middle.sized("dock", height -> Math.max(140, height * 0.2));
            right.sized("blackboard", height -> height * 0.29);
            besideRight.sized("right", width -> Math.min(340, width * 0.29));
        }
    }

    void revealDock() {
        middle.reveal();
    }

    void reset() {
        List.of(left, middle, right, besideRight, all).forEach(Split::reset);
    }
}
