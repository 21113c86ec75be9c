package dev.wits.workspace.pattern;

import com.google.common.io.Resources;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.ProjectOutline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * A piece of behaviour that works as it is, with the variables and the sensors that it needs.
 *
 * @param urgency one that has more takes over from one that has less; that of 0 has no guard
 * @param source the tree that describes it
 */
public record ReadyPattern(int urgency, Element source) {
    private static final String GROUP = "Ready patterns";

    /** From the least urgent to the most. */
    static final List<ReadyPattern> ALL = read();

    private static List<ReadyPattern> read() {
        try {
            String text = Resources.toString(
                    Resources.getResource(ReadyPattern.class, "patterns.xml"), StandardCharsets.UTF_8);
            List<Element> trees =
                    Document.of("patterns", text).root().orElseThrow().children();
            return trees.stream()
                    .map(tree -> new ReadyPattern(trees.indexOf(tree), tree))
                    .toList();
        } catch (IOException unpacked) {
            throw new UncheckedIOException(unpacked);
        }
    }

    /** Lists those that a page's subject can take, and that the game has the nodes for. */
    public static List<PaletteEntry> entriesFor(Element subject, Declarations declarations) {
        return subject.is(Definitions.TREE, Definitions.MACHINE, Definitions.UTILITY, MachineParts.DO)
                        && ProjectOutline.isBehavior(NodeIds.definitionOf(subject))
                ? ALL.stream()
                        .filter(pattern -> pattern.runsWith(declarations))
                        .map(ReadyPattern::entry)
                        .toList()
                : List.of();
    }

    /** Returns the one that an entry of the palette stands for. */
    public static Optional<ReadyPattern> of(PaletteEntry entry) {
        return entry.group().equals(GROUP)
                ? ALL.stream().filter(pattern -> pattern.entry().equals(entry)).findFirst()
                : Optional.empty();
    }

    /** Returns the one that a branch was made from or, by its name, stands for. */
    static Optional<ReadyPattern> behind(Element part) {
        return ALL.stream()
                .filter(pattern -> pattern.made(part))
                .findFirst()
                .or(() -> ALL.stream()
                        .filter(pattern -> pattern.name().equalsIgnoreCase(part.value("Name")))
                        .findFirst());
    }

    boolean made(Element part) {
        return PatternIds.isFrom(branch().value("Id"), part);
    }

    private PaletteEntry entry() {
        String help = source.child(Parts.COMMENT).orElseThrow().text();
        return PaletteEntry.of(GROUP, source.value("Name"), help, Definitions.TREE);
    }

    /** Returns what its branch, state or option is called. */
    public String name() {
        return branch().value("Name");
    }

    Element branch() {
        return source.nodes().get(0);
    }

    List<Element> sensors() {
        return source.child(Parts.SENSORS).map(Element::nodes).orElse(List.of());
    }

    List<Element> variables() {
        return source.children(Parts.OWN_VARIABLE);
    }

    private boolean runsWith(Declarations declarations) {
        boolean readsHealth = source.xml().contains("self.health");
        return (!readsHealth || declarations.properties().containsKey("health"))
                && source.descendants()
                        .filter(node -> node.is(TreeNodes.ACTION))
                        .allMatch(action -> isDeclared(action, declarations))
                && source.descendants()
                        .filter(node -> node.is(TreeNodes.WAIT_FOR))
                        .allMatch(wait -> declarations
                                .type(Namespace.EVENT, wait.value("Event"))
                                .isPresent());
    }

    /** A game may have an action of the same name that takes something else. */
    private static boolean isDeclared(Element action, Declarations declarations) {
        List<AttributeType> parameters = declarations.parametersOf(action, TreeNodes.ACTION);
        return declarations.typeNamedBy(action, TreeNodes.ACTION).isPresent()
                && action.attributes().stream()
                        .map(Attribute::name)
                        .allMatch(name -> TreeNodes.ACTION.attribute(name).isPresent()
                                || AttributeType.find(parameters, name).isPresent());
    }
}
