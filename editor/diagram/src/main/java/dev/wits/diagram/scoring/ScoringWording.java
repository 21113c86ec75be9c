package dev.wits.diagram.scoring;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.tree.NodeWording;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts considerations, filters and targets into a designer's words. */
public final class ScoringWording {
    private ScoringWording() {}

    /** Returns its name or, without one, what it does. */
    public static String title(Element part, Declarations declarations) {
        if (part.is(ScoringParts.OPTION)) {
            return NodeIds.label(part);
        }
        if (!hasLabel(part)) {
            return meaning(part, declarations);
        }
        // The cards under it would not show how they are combined.
        boolean combines = variantOf(part, declarations)
                .filter(variant -> variant.has(BuiltInType.Trait.COMBINES))
                .isPresent();
        return part.value("Name") + (combines ? " · " + meaning(part, declarations) : "");
    }

    /** Returns what its title leaves unsaid. */
    static String detail(Element part, Declarations declarations) {
        if (hasLabel(part)) {
            return meaning(part, declarations);
        }
        if (variantOf(part, declarations)
                .filter(variant -> variant.has(BuiltInType.Trait.REFERS))
                .isPresent()) {
            return "named " + part.tag().toLowerCase(Locale.ROOT);
        }
        return part.has(Trait.TARGET) ? "source" : "";
    }

    /** A definition's name is already on its tab. */
    private static boolean hasLabel(Element part) {
        return !part.value("Name").isEmpty() && !NodeIds.definitionOf(part).equals(part);
    }

    private static Optional<BuiltInType> variantOf(Element part, Declarations declarations) {
        return part.type().flatMap(type -> declarations.variantNamedBy(part, type));
    }

    private static String meaning(Element part, Declarations declarations) {
        ElementType type =
                part.type().filter(known -> !known.summary().usual().isEmpty()).orElse(null);
        if (type != null) {
            return DisplayText.summary(type.summary(), DisplayText.written(part, type.attributes()));
        }
        String text = variantOf(part, declarations)
                .map(variant -> DisplayText.summary(
                        variant.summary(),
                        DisplayText.written(part, AttributeType.scaledTo(declarations.space(), variant.parameters()))))
                .orElseGet(() -> ofGame(part, declarations));
        if (variantOf(part, declarations).equals(Optional.of(BuiltInType.FIRST))) {
            return part.children(ScoringParts.TARGET).stream()
                    .map(target -> title(target, declarations))
                    .collect(Collectors.joining(", ", text + " ", ""))
                    .strip();
        }
        return part.flag("Invert") ? "Not: " + text : text;
    }

    private static String ofGame(Element part, Declarations declarations) {
        if (!part.value("Name").isEmpty()) {
            return DisplayText.of(value(part, "Type", part.tag()));
        }
        NodeWording wording = NodeWording.of(part, declarations);
        String detail = wording.detail();
        // "Has a free slot" needs no "Free slot" before it.
        boolean namesItself =
                (" " + detail + " ").contains(" " + wording.title().toLowerCase(Locale.ROOT) + " ");
        return namesItself
                ? detail.substring(0, 1).toUpperCase(Locale.ROOT) + detail.substring(1)
                : (wording.title() + " " + detail).strip();
    }

    /** Returns an attribute without the braces of an expression. */
    public static String value(Element element, String attribute, String byDefault) {
        String written = DisplayText.bare(element.value(attribute));
        return written.isEmpty() ? byDefault : written;
    }
}
