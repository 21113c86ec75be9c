package dev.wits.editor.files;

import dev.wits.importers.Imported;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Fragment;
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
                        workspace.apply(DefinitionEdits.addDefinition("", file.file(), style -> Fragment.of(part)));
                if (part.value("Name").equals(imported.behavior())) {
                    behavior = added;
                }
            }
            return behavior;
        });
    }
}
