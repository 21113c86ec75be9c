package dev.wits.editor.files;

import dev.wits.importers.Imported;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.Fragment;
import dev.wits.workspace.edit.Splices;
import java.util.List;

/** Puts what has been imported into an open project. */
final class ImportEdits {
    private ImportEdits() {}

    /**
     * Adds a translation's definitions to the file that its behaviour belongs in, as one step to undo.
     *
     * @return the behaviour
     */
    static Address add(Workspace workspace, Imported imported) {
        Address file = Address.ofFile(workspace.fileFor(imported.behavior()));
        List<Element> parts = Document.of("(the translation)", imported.text().orElseThrow())
                .root()
                .orElseThrow()
                .children();
        return workspace.together("Import " + imported.behavior(), file, () -> {
            Address behavior = file;
            for (Element part : parts) {
                Address added =
                        workspace.apply(Edit.of("Import", file, (document, root) -> append(document, root, part)));
                if (part.value("Name").equals(imported.behavior())) {
                    behavior = added;
                }
            }
            return behavior;
        });
    }

    private static Edit.Result append(Document document, Element root, Element part) {
        List<Element> layout = root.children(Parts.LAYOUT);
        return layout.isEmpty()
                ? Splices.inside(document, root, Fragment.of(part))
                : Splices.before(document, layout.get(0), Fragment.of(part));
    }
}
