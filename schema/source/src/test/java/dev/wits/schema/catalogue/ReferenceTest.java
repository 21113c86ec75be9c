package dev.wits.schema.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps docs/elements.md the same as the catalogue. With -Dwits.update it writes the page. */
class ReferenceTest {
    private final StringBuilder page = new StringBuilder();

    @Test
    void theReferencePageIsCurrent() throws IOException {
        page.append("# Elements\n\nThis page is generated from the catalogue. [The format](format.md) says how they")
                .append(" behave.\nAttributes in **bold** are required.\n\n## Tree nodes\n\n")
                .append("Every node can hold `Comment` and `OnExit`, and has these attributes:\n");
        attributes(TreeNodes.COMMON);
        TreeNodes.ALL.forEach(node -> element(node, node.name()));

        page.append(
                "\n## Definitions\n\nThey stand in a file's `<Wits Version=\"1\">`. Nearly any element can hold a `Comment`.\n");
        List<ElementType> definitions = Definitions.WITS.parts();
        definitions.forEach(definition -> element(definition, definition.name()));

        page.append("\n## Inside definitions and nodes\n");
        Set<ElementType> done = new HashSet<>(definitions);
        Stream.concat(TreeNodes.ALL.stream(), definitions.stream()).forEach(owner -> partsOf(owner, done));

        page.append("\n## Built-in types\n");
        for (BuiltInType variant : BuiltInType.ALL) {
            page.append("\n### %s, a %s\n\n%s\n"
                    .formatted(variant.name(), variant.namespace().noun(), variant.help()));
            attributes(variant.parameters());
        }

        Path file = Path.of(System.getProperty("wits.root"), "docs", "elements.md");
        if (System.getProperty("wits.update") != null) {
            Files.writeString(file, page);
        }
        assertThat(Files.readString(file))
                .as("run this test with -Dwits.update")
                .isEqualTo(page.toString());
    }

    private void partsOf(ElementType owner, Set<ElementType> done) {
        for (ElementType part : owner.parts()) {
            if (done.add(part)) {
                element(part, title(part, owner));
                partsOf(part, done);
            }
        }
    }

    private static String title(ElementType part, ElementType owner) {
        boolean ambiguous = List.of("Variable", "Entity", "Set", "Send", "Target", "Consideration")
                .contains(part.name());
        return ambiguous ? part.name() + ", in " + owner.name() : part.name();
    }

    private void element(ElementType type, String title) {
        page.append("\n### ").append(title).append("\n\n").append(type.help());
        List<String> holds = new ArrayList<>();
        switch (type.children()) {
            case ONE -> holds.add("one node");
            case OPTIONAL -> holds.add("one node or none");
            case MANY -> holds.add("nodes");
            case NONE -> {}
        }
        type.parts().stream()
                .filter(part -> !List.of(Parts.COMMENT, Parts.ARGUMENT).contains(part))
                .filter(part -> !(type.isTreeNode() && part.equals(Parts.ON_EXIT)))
                .forEach(part -> holds.add("`" + part.name() + "`"));
        page.append(holds.isEmpty() ? "" : " Holds " + String.join(", ", holds) + ".");
        page.append(type.has(ElementType.Trait.ARGUMENTS) ? " Takes the parameters of what it names.\n" : "\n");
        attributes(type.attributes().stream()
                .filter(attribute -> !(type.isTreeNode() && TreeNodes.COMMON.contains(attribute)))
                .toList());
        if (!type.childAttributes().isEmpty()) {
            page.append("\nIts children have:\n");
            attributes(type.childAttributes());
        }
    }

    private void attributes(List<AttributeType> attributes) {
        if (!attributes.isEmpty()) {
            page.append("\n| Attribute | Takes | Default | Meaning |\n|---|---|---|---|\n");
        }
        for (AttributeType attribute : attributes) {
            String name = attribute.required() ? "**" + attribute.name() + "**" : attribute.name();
            page.append("| %s | %s | %s | %s |\n"
                    .formatted(name, takes(attribute), attribute.defaultText(), attribute.help()));
        }
    }

    private static String takes(AttributeType attribute) {
        return switch (attribute.form()) {
            case TEXT, MESSAGE -> "Text";
            case WORD -> String.join(", ", attribute.words());
            case REFERENCE, VARIABLE -> "A name";
            case EXPRESSION, MEASURE, ASSIGNMENT -> "An expression";
            case FIXED -> attribute.type().name();
            case VALUE, OUTPUT ->
                (attribute.takesAnyList() ? "A list" : attribute.type().name()) + ", or `{…}`";
        };
    }
}
