package dev.wits.schema.declaration;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Spelling;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The outermost elements of the files that can be read, and the definitions in them and in the palette. */
public record RootElements(List<Element> elements, DefinitionIndex index, boolean usesSandbox) {
    public static RootElements of(
            List<Document> files, Document palette, boolean paletteIsOptional, Findings findings) {
        List<Element> roots = new ArrayList<>();
        files.forEach(file -> rootOf(file, findings).ifPresent(roots::add));

        roots.forEach(root -> MergeConflict.reportAll(root, findings));
        DefinitionIndex index = new DefinitionIndex(findings);
        roots.forEach(index::add);
        boolean usesSandbox = index.named(Definitions.PROJECT).values().stream()
                .noneMatch(project -> project.value("Palettes").equalsIgnoreCase("None"));
        if (!paletteIsOptional) {
            rootOf(palette, findings).ifPresent(index::addGamePalette);
        } else if (usesSandbox) {
            rootOf(palette, findings).ifPresent(index::addPalette);
        }
        return new RootElements(roots, index, usesSandbox);
    }

    private static Optional<Element> rootOf(Document file, Findings findings) {
        Optional<Finding> refusal = file.problem().or(() -> file.root().flatMap(RootElements::refusal));
        refusal.ifPresent(why -> findings.broken(file, why));
        return refusal.isPresent() ? Optional.empty() : file.root();
    }

    private static Optional<Finding> refusal(Element root) {
        if (!root.is(Definitions.WITS.name())) {
            String remedy = root.is("map")
                    ? "if this is a Tiled map, name it as the Level of a <Scenario>"
                    : "put the definitions in <Wits Version=\"1\">";
            return Optional.of(root.error("the outermost element is " + root + "; " + remedy));
        }
        String version = root.value("Version");
        Location location = root.locationOf("Version");
        if (version.isEmpty() || version.matches(Definitions.VERSION + "(\\.0)?")) {
            return Optional.empty();
        }
        return Optional.of(location.error(
                version.matches("[1-9][\\d.]*")
                        ? "this file is in version " + version + " of the format, and this release reads version "
                                + Definitions.VERSION + "; open it with a newer Wits"
                        : Spelling.quote(version) + " is not a version of the format; write Version=\"1\""));
    }
}
