package dev.wits.diagram.machine;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.schema.xml.Element;
import java.util.List;

/**
 * A transition as it is drawn.
 *
 * @param title all that it says
 * @param lines the same as it is painted
 * @param order its turn among its state's transitions, from 1, or 0 if it has no rivals
 * @param farTargets the states that it names in the place of an arrow, as it does in a crowd
 * @param arrows one for each target; transitions with the same ends share them
 * @param broken whether it names a state that there is not
 * @param disabled whether it, or a state around it, is commented out
 */
public record TransitionLabel(
        Element element,
        String title,
        List<String> lines,
        int order,
        List<StateBox> farTargets,
        List<RoutedArrow> arrows,
        ArrowCourse course,
        boolean broken,
        boolean disabled,
        Box box)
        implements DiagramItem {

    /** A click on a shared arrow is on the first of its transitions. */
    @Override
    public boolean covers(double x, double y) {
        return box.contains(x, y)
                || arrows.stream().anyMatch(arrow -> arrow.transitions().get(0).equals(element) && arrow.covers(x, y));
    }
}
