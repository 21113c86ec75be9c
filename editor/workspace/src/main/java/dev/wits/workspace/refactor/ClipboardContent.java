package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.XmlStyle;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.names.MentionFinder;
import dev.wits.workspace.names.NameMention;
import dev.wits.workspace.names.Patch;
import dev.wits.workspace.names.References;
import dev.wits.workspace.names.SymbolKind;
import dev.wits.workspace.names.SymbolResolver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Elements that were read from a clipboard's text.
 *
 * @param root a {@code <Wits>} that holds them, whether or not the text had one
 * @param ofDefinitions whether it had, which tells a named target or consideration from a part with the same tag
 */
record ClipboardContent(Element root, boolean ofDefinitions) {
    private static final String NAME = "the clipboard";

    /** @throws EditRefused if the text is not Wits XML */
    static ClipboardContent read(String text) {
        String xml = text.replaceAll("\r\n?", "\n").replaceFirst("^\uFEFF?\\s*<\\?xml[^>]*>", "");
        Element root = Document.of(NAME, "<Wits>\n" + xml + "\n</Wits>")
                .root()
                .filter(found -> found.text().isEmpty())
                .orElseThrow(ClipboardContent::notWits);
        boolean whole = root.children().size() == 1 && root.children().get(0).is(Definitions.WITS);
        ClipboardContent clip = new ClipboardContent(
                whole ? Document.of(NAME, xml).root().orElseThrow(ClipboardContent::notWits) : root, whole);
        if (!References.isReadable(clip.root)) {
            throw new EditRefused("The clipboard holds another version of the format, so nothing was pasted.");
        }
        List<Element> elements = clip.elements();
        if (elements.isEmpty()
                || elements.stream().map(ElementQueries::likelyTypeOf).anyMatch(Optional::isEmpty)) {
            throw notWits();
        }
        return clip;
    }

    private static EditRefused notWits() {
        return new EditRefused("The clipboard holds nothing that Wits can paste. Select something and copy it first.");
    }

    List<Element> elements() {
        return root.children().stream()
                .filter(element -> !element.is(Parts.LAYOUT) && !element.isForeign())
                .toList();
    }

    /** Returns the places and bends that came with bare states. Their graph has no name, and so is found by what has none. */
    Optional<GraphLayout> layout() {
        return root.child(Parts.LAYOUT).map(GraphLayout::of);
    }

    /** Returns it with a new {@code Id} in the place of each old one, in the layout too. */
    ClipboardContent withFreshIds(Document destination) {
        List<Patch> patches = new ArrayList<>();
        Set<String> given = new HashSet<>();
        for (Element outermost : elements()) {
            Map<String, String> fresh = new HashMap<>();
            ElementQueries.within(outermost)
                    .filter(element -> !element.value("Id").isEmpty())
                    .forEach(element -> {
                        String id = Stream.generate(() -> Ids.fresh(destination))
                                .filter(given::add)
                                .findFirst()
                                .orElseThrow();
                        fresh.putIfAbsent(element.value("Id"), id);
                        patches.add(Patch.ofValue(element.attribute("Id").orElseThrow(), id));
                    });
            ClipboardWriter.graphOf(outermost).stream()
                    .flatMap(ElementQueries::within)
                    .flatMap(item ->
                            Stream.of("For", "To", "Around", "Near").flatMap(name -> item.attribute(name).stream()))
                    .forEach(ids -> patches.add(Patch.ofValue(
                            ids,
                            NameLists.names(ids.value()).stream()
                                    .map(id -> fresh.getOrDefault(id, id))
                                    .collect(Collectors.joining(", ")))));
        }
        return patched(patches);
    }

    /** Returns it with some of its elements renamed, and what refers to them within it following. */
    ClipboardContent withNames(Map<Element, String> names, Declarations declarations) {
        List<Patch> patches = new ArrayList<>();
        List<NameMention> mentions = MentionFinder.within(root, declarations);
        names.forEach((element, name) -> {
            patches.add(Patch.ofValue(element.attribute("Name").orElseThrow(), name));
            boolean firstSoNamed = names.keySet().stream()
                    .noneMatch(other -> other.start() < element.start()
                            && other.is(element.tag())
                            && other.value("Name").equals(element.value("Name")));
            mentions.stream()
                    .filter(mention -> firstSoNamed && !mention.doubtful() && mention.spells(element.value("Name")))
                    .filter(mention -> canMean(mention.kind(), element)
                            && mention.passage().isUnbroken(mention.from(), mention.to()))
                    .forEach(mention -> patches.add(mention.rewrite(name)));
        });
        return patched(patches);
    }

    private boolean canMean(SymbolKind kind, Element element) {
        return switch (kind) {
            case STATE -> ElementQueries.isState(element);
            case VARIABLE -> ElementQueries.isVariable(element);
            case GRAPH -> SymbolResolver.canBeDrawn(element);
            default -> kind.definitions().stream().anyMatch(type -> element.is(type.name()));
        };
    }

    /** Returns it with the indentation, line endings and tag prefix of the file around an element. */
    ClipboardContent styledAs(Document destination, Element anchor) {
        XmlStyle style = XmlStyle.around(destination, anchor);
        String text = root.source().text();
        String step = XmlStyle.around(destination, elements().get(0)).step();
        Document own = Document.of(NAME, text);
        List<Patch> patches = new ArrayList<>();
        Pattern.compile("\n((?:" + step + ")*+)").matcher(text).results().forEach(line -> {
            String indent = isContent(own, line.end())
                    ? line.group(1)
                    : style.step().repeat(line.group(1).length() / step.length());
            patches.add(new Patch(line.start(), line.end(), style.lineEnding() + indent));
        });
        ClipboardContent indented = patched(patches);
        List<Patch> tags = new ArrayList<>(Patch.prefixing(indented.root, style.prefix()));
        String namespace = "xmlns:" + style.prefix().replace(":", "");
        if (!style.prefix().isEmpty() && indented.root.attribute(namespace).isEmpty()) {
            tags.add(Patch.addingAttributes(indented.root, " " + namespace + "='wits'"));
        }
        return indented.patched(tags);
    }

    /** Space inside a value, a text or another tool's element is content, and stays as it is. */
    private static boolean isContent(Document document, int offset) {
        return document.elementAt(offset)
                .filter(element -> element.start() < offset)
                .filter(element -> element.isForeign()
                        || !element.text().isEmpty()
                        || element.attributes().stream()
                                .anyMatch(given -> given.valueStart() <= offset && offset <= given.valueEnd()))
                .isPresent();
    }

    private ClipboardContent patched(List<Patch> patches) {
        return new ClipboardContent(Patch.apply(root, patches), ofDefinitions);
    }
}
