package dev.wits.schema.declaration;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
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
            rootOf(withoutHiddenTypes(palette, index), findings).ifPresent(index::addGamePalette);
        } else if (usesSandbox) {
            rootOf(withoutHiddenTypes(palette, index), findings).ifPresent(index::addPalette);
        }
        return new RootElements(roots, index, usesSandbox);
    }

    /**
     * A project's own type may have the name of a type of name, such as {@code DoorName}, and then hides that. A palette
     * that does not know the project's type means text by it. Wits writes palettes, so their spelling is known.
     */
    private static Document withoutHiddenTypes(Document palette, DefinitionIndex index) {
        String text = palette.text();
        for (ElementType kind : List.of(Definitions.ENUM, Definitions.OBJECT_TYPE)) {
            for (String own : index.named(kind).keySet()) {
                Optional<NameType> hidden = NameType.in(own);
                if (hidden.isPresent() && !declares(palette, kind, own)) {
                    text = text.replaceAll(" Type=\"" + hidden.get().spelling() + "\\b", " Type=\"String");
                }
            }
        }
        return text.equals(palette.text()) ? palette : Document.generated(palette.name(), text);
    }

    private static boolean declares(Document palette, ElementType kind, String name) {
        return palette.root().stream()
                .flatMap(root -> root.children(kind).stream())
                .anyMatch(type -> type.value("Name").equalsIgnoreCase(name));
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
