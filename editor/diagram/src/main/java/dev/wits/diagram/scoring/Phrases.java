package dev.wits.diagram.scoring;

import dev.wits.diagram.Words;
import dev.wits.diagram.tree.Wording;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.Variant;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import java.util.Locale;
import java.util.Optional;

/** Puts considerations, filters and targets into a designer's words. */
public final class Phrases {
    private Phrases() {}

    /** Returns its name or, without one, what it does. */
    public static String title(Element part, Declarations declarations) {
        if (part.is(ScoringParts.OPTION)) {
            return Identities.label(part);
        }
        return hasLabel(part) ? part.value("Name") : meaning(part, declarations);
    }

    /** Returns what its title leaves unsaid. */
    static String detail(Element part, Declarations declarations) {
        if (hasLabel(part)) {
            return meaning(part, declarations);
        }
        if (variantOf(part, declarations)
                .filter(variant -> variant.has(Variant.Trait.REFERS))
                .isPresent()) {
            return "named " + part.tag().toLowerCase(Locale.ROOT);
        }
        return part.has(Trait.TARGET) ? "source" : "";
    }

    /** A definition's name is already on its tab. */
    private static boolean hasLabel(Element part) {
        return !part.value("Name").isEmpty() && !Identities.definitionOf(part).equals(part);
    }

    private static Optional<Variant> variantOf(Element part, Declarations declarations) {
        return part.type().flatMap(type -> declarations.variantNamedBy(part, type));
    }

    private static String meaning(Element part, Declarations declarations) {
        ElementType type =
                part.type().filter(known -> !known.summary().usual().isEmpty()).orElse(null);
        if (type != null) {
            return Words.summary(type.summary(), Words.written(part, type.attributes()));
        }
        String text = variantOf(part, declarations)
                .map(variant -> Words.summary(variant.summary(), Words.written(part, variant.parameters())))
                .orElseGet(() -> ofGame(part, declarations));
        return part.flag("Invert") ? "Not: " + text : text;
    }

    private static String ofGame(Element part, Declarations declarations) {
        Wording wording = Wording.of(part, declarations);
        return part.value("Name").isEmpty()
                ? (wording.title() + " " + wording.detail()).strip()
                : Words.of(value(part, "Type", part.tag()));
    }

    /** Returns an attribute without the braces of an expression. */
    public static String value(Element element, String attribute, String byDefault) {
        String written = Words.bare(element.value(attribute));
        return written.isEmpty() ? byDefault : written;
    }
}
