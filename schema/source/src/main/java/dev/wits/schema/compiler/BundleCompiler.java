package dev.wits.schema.compiler;

import dev.wits.program.LevelFolder;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.schema.xml.PlacedXml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Compiles a project for shipping. It first leaves out of each file what only designers need, and keeps the rest on
 * its line, so that the source map fits both the project's files and the sources in the bundle.
 *
 * @param nameOf gives a file's name in the bundle
 * @param levelOf gives what a scenario's {@code Level} is to be in the bundle
 */
public record BundleCompiler(Function<Document, String> nameOf, Function<Element, String> levelOf) {
    private static final Set<ElementType> FOR_DESIGNERS =
            Set.of(Parts.COMMENT, Parts.LAYOUT, Parts.DRAFT, Definitions.TEST);

    /**
     * Compiles a project that has no errors.
     *
     * @param levels the files to enclose, by their paths from the bundle's folder
     * @param withSources whether to enclose the sources that tools and scripts need
     */
    public byte[] compile(Project project, Map<String, byte[]> levels, boolean withSources) {
        Map<String, String> sources = new LinkedHashMap<>();
        List<Document> shipped = new ArrayList<>();
        for (Document file : project.files()) {
            Element root = file.root().orElseThrow();
            if (root.children().stream().anyMatch(BundleCompiler::ships)) {
                PlacedXml xml = new PlacedXml();
                write(root, xml);
                sources.put(nameOf.apply(file), xml.toString());
                shipped.add(Document.of(nameOf.apply(file), xml.toString()));
            }
        }
        return BundleWriter.write(ProgramCompiler.forGame(Project.check(shipped, project.palette()))
                .program()
                .enclosing(new LevelFolder("", levels), withSources ? sources : Map.of()));
    }

    private static boolean ships(Element element) {
        ElementType type = element.type().orElse(null);
        return type != null && !FOR_DESIGNERS.contains(type) && !(type.canBeDisabled() && element.isDisabled());
    }

    private void write(Element element, PlacedXml xml) {
        xml.open(element.tag(), element.location());
        for (Attribute attribute : element.attributes()) {
            boolean isLevel = element.is(Definitions.SCENARIO) && attribute.is("Level");
            if (!attribute.isForeign() && !(element.is(Definitions.PROJECT) && attribute.is("Command"))) {
                String value = isLevel ? levelOf.apply(element) : attribute.value();
                xml.attribute(attribute.name(), value, element.source().at(attribute.valueStart() - 1));
            }
        }
        if (!element.text().isEmpty()) {
            xml.lines(element.text(), element.locationInText(0));
        }
        element.children().stream().filter(BundleCompiler::ships).forEach(child -> write(child, xml));
        xml.close(element.tag());
    }
}
