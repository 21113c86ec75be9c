package dev.wits.schema.interchange;

import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.Parts;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Writes a project as one JSON file, with only what a game needs. The same behaviour always gives the same text. */
public final class Bundle {
    static final int VERSION = 1;
    private static final Set<ElementType> FOR_DESIGNERS =
            Set.of(Parts.COMMENT, Parts.LAYOUT, Parts.DRAFT, Definitions.TEST);

    private Bundle() {}

    /**
     * Writes one.
     *
     * @param roots the outermost elements of files that have no errors
     * @param levelOf gives what a scenario's {@code Level} is to be in the bundle
     * @param levels the files to enclose, by those names
     */
    public static String text(List<Element> roots, Function<Element, String> levelOf, Map<String, byte[]> levels) {
        JsonForm form = new JsonForm(Bundle::ships, (element, attribute) -> valueOf(element, attribute, levelOf));
        Map<String, String> encoded = new TreeMap<>();
        levels.forEach((name, bytes) -> encoded.put(name, Base64.getEncoder().encodeToString(bytes)));
        List<Object> definitions = roots.stream()
                .flatMap(root -> form.childrenOf(root, Optional.of(Definitions.WITS)).stream())
                .toList();
        return Json.write(Json.object(
                "bundle",
                VERSION,
                "root",
                Json.object(
                        "element",
                        Definitions.WITS.name(),
                        "attributes",
                        Json.object("Version", String.valueOf(Definitions.VERSION)),
                        "children",
                        definitions),
                "levels",
                encoded));
    }

    private static boolean ships(Element element, ElementType type) {
        return !FOR_DESIGNERS.contains(type) && !(type.canBeDisabled() && Catalogue.isDisabled(element));
    }

    private static Optional<String> valueOf(Element element, Attribute attribute, Function<Element, String> levelOf) {
        if (element.is(Definitions.PROJECT.name()) && attribute.is("Command")) {
            return Optional.empty();
        }
        boolean isLevel = element.is(Definitions.SCENARIO.name()) && attribute.is("Level");
        return Optional.of(isLevel ? levelOf.apply(element) : attribute.value());
    }
}
