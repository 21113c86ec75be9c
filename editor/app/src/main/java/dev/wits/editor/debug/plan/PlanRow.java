package dev.wits.editor.debug.plan;

import dev.wits.diagram.paint.Icon;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Plan;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;

/**
 * One line of the Plan panel.
 *
 * @param key that of the node which a click shows
 */
record PlanRow(String key, Icon icon, int depth, String title, String detail, Plan.Stage stage) {
    static PlanRow of(Element element, String key, int depth, String detail, Plan.Stage stage) {
        String method = element.is(PlanNodes.BRANCH)
                ? element.parent().map(NodeIds::label).orElseThrow() + ": "
                : "";
        return new PlanRow(
                key, Icon.of(element), depth, method + NodeIndex.label(element), detail.replace("`", ""), stage);
    }
}
