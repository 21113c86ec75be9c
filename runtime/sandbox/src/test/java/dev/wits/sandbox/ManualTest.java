package dev.wits.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Keeps docs/palette.md the same as the palette, and the recipes working. With -Dwits.update it writes the page. */
class ManualTest {
    private static final Path DOCS = Path.of(System.getProperty("wits.root"), "docs");

    private static final String OPENING = """
            # The palette

            Everything that [the kit](kit.md) and [the sandbox](sandbox.md) offer. This page is generated from their code.
            `Shoot`, `Throw`, `Heal`, `Spawn`, the properties, and every event but `noise` and `order` are the sandbox's own.
            A parameter in bold is required. One that gets something takes a variable's name.
            """;

    private static List<Element> childrenOf(Element parent) {
        NodeList children = parent.getChildNodes();
        return IntStream.range(0, children.getLength())
                .mapToObj(children::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    private static List<Element> palette() throws Exception {
        return childrenOf(DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(Sandbox.palette())))
                .getDocumentElement());
    }

    @Test
    void everyTypeAndParameterIsExplained() throws Exception {
        assertThat(palette())
                .filteredOn(type -> !type.getTagName().equals("Enum"))
                .hasSizeGreaterThan(40)
                .allSatisfy(type -> {
                    assertThat(type.getAttribute("Help")).isNotEmpty();
                    assertThat(childrenOf(type)).allMatch(parameter -> parameter.hasAttribute("Help"));
                    if (Set.of("ActionType", "ConditionType").contains(type.getTagName())) {
                        assertThat(List.of(type.getAttribute("Summary"), type.getAttribute("Group")))
                                .doesNotContain("");
                    }
                });
    }

    @Test
    void thePalettePageIsCurrent() throws Exception {
        StringBuilder page = new StringBuilder(OPENING);
        palette().stream()
                .collect(Collectors.groupingBy(ManualTest::headingOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((heading, types) -> {
                    page.append("\n## ").append(heading).append("\n\n| Name | Means | Parameters |\n|---|---|---|\n");
                    types.forEach(type -> page.append(rowOf(type)));
                });
        if (System.getProperty("wits.update") != null) {
            Files.writeString(DOCS.resolve("palette.md"), page);
        }
        assertThat(DOCS.resolve("palette.md"))
                .as("run this test with -Dwits.update")
                .content(UTF_8)
                .isEqualToNormalizingNewlines(page);
    }

    private static String headingOf(Element type) {
        return switch (type.getTagName()) {
            case "Enum" -> "Choices";
            case "FunctionType" -> "Functions";
            case "EventType" -> "Events";
            case "PropertyType" -> "Properties";
            default -> type.getAttribute("Group");
        };
    }

    private static String rowOf(Element type) {
        String kind = type.getTagName().replace("Type", "").toLowerCase(Locale.ROOT);
        String note =
                type.hasAttribute("Group") ? "<br>" + (type.hasAttribute("Instant") ? "instant " : "") + kind : "";
        return "| `%s`%s | %s%s | %s |\n"
                .formatted(
                        type.getAttribute("Name"),
                        note,
                        type.getAttribute("Help"),
                        type.getAttribute("Values"),
                        childrenOf(type).stream().map(ManualTest::entryOf).collect(Collectors.joining("<br>")));
    }

    private static String entryOf(Element parameter) {
        String name = "`" + parameter.getAttribute("Name") + "`";
        String usual = (parameter.getAttribute("Default") + " " + parameter.getAttribute("Unit")).strip();
        return (parameter.hasAttribute("Required") ? "**" + name + "**" : name)
                + (usual.isEmpty() ? "" : " (" + usual + ")") + ": " + parameter.getAttribute("Help");
    }
}
