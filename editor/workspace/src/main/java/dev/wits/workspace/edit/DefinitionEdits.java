package dev.wits.workspace.edit;

import dev.wits.schema.xml.Element;
import java.util.List;

/** Edits that declare things. */
public final class DefinitionEdits {
    private DefinitionEdits() {}

    /** Adds an empty tree to a file, on a blackboard unless that is "". */
    public static Edit addTree(String file, String name, String blackboard) {
        Template named = Template.of("Tree").with("Name", name);
        Template tree = blackboard.isEmpty() ? named : named.with("Blackboard", blackboard);
        return Edit.of("New tree", Address.ofFile(file), (document, root) -> {
            Fragment fragment = Fragment.of(tree, Style.around(document, root));
            List<Element> layout = root.children("Layout");
            return layout.isEmpty()
                    ? Splices.inside(document, root, fragment)
                    : Splices.before(document, layout.get(0), fragment);
        });
    }

    /** Adds a variable to a blackboard, or to a behaviour as its own. */
    public static Edit addVariable(Address owner, String name, String type) {
        Template variable = Template.of("Variable").with("Name", name).with("Type", type);
        return Edit.of(
                "Add variable",
                owner,
                (document, element) ->
                        Splices.amongParts(document, element, variable, "Comment", "Parameter", "Variable"));
    }
}
