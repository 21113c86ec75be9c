package dev.wits.diagram.scoring;

import dev.wits.diagram.Words;
import dev.wits.diagram.tree.Wording;
import dev.wits.program.catalogue.Variant;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import java.util.Locale;

/** Puts considerations, filters and targets into a designer's words. */
public final class Phrases {
    private Phrases() {}

    /** Returns its name or, without one, what it does. */
    public static String title(Element part, Declarations declarations) {
        if (part.is("Option")) {
            return Identities.label(part);
        }
        return hasLabel(part) ? part.value("Name") : meaning(part, declarations);
    }

    /** Returns what its title leaves unsaid. */
    static String detail(Element part, Declarations declarations) {
        if (hasLabel(part)) {
            return meaning(part, declarations);
        }
        if (variantOf(part, declarations).equals("Reference")) {
            return "named " + part.tag().toLowerCase(Locale.ROOT);
        }
        return part.is("Target") ? "source" : "";
    }

    /** A definition's name is already on its tab. */
    private static boolean hasLabel(Element part) {
        return !part.value("Name").isEmpty() && !Identities.definitionOf(part).equals(part);
    }

    private static String variantOf(Element part, Declarations declarations) {
        return Catalogue.typeOf(part)
                .flatMap(type -> declarations.variantNamedBy(part, type))
                .map(Variant::name)
                .orElse("");
    }

    private static String meaning(Element part, Declarations declarations) {
        if (part.is("Picker")) {
            return part.value("Type").equalsIgnoreCase("WeightBasedRandom") ? "Draw by score" : "Pick the best";
        }
        if (part.is("Offsets")) {
            return "Move by " + value(part, "X", "0") + ", " + value(part, "Y", "0")
                    + (part.value("Z").isEmpty() ? "" : ", " + value(part, "Z", ""));
        }
        String variant = variantOf(part, declarations);
        String text;
        if (variant.isEmpty()) {
            Wording ofGame = Wording.of(part, declarations);
            text = part.value("Name").isEmpty()
                    ? (ofGame.title() + " " + ofGame.detail()).strip()
                    : Words.of(value(part, "Type", part.tag()));
        } else if (part.is("Filter")) {
            text = filter(part, variant);
        } else {
            text = part.is("Target") ? source(part, variant) : measure(part, variant);
        }
        return part.value("Invert").equalsIgnoreCase("true") ? "Not: " + text : text;
    }

    private static String measure(Element consideration, String variant) {
        return switch (variant) {
            case "Value" -> value(consideration, "Of", "Value");
            case "Reference" -> value(consideration, "ConsiderationName", "Reference");
            case "Role" -> "Is " + value(consideration, "Role", "…");
            case "Ratio" -> value(consideration, "Property", "…") + " ÷ own";
            case "Count" -> "Count within " + metres(consideration, "Radius");
            case "History" ->
                switch (consideration.value("Measure").toLowerCase(Locale.ROOT)) {
                    case "running" -> "Time running";
                    case "count" -> "Times started";
                    default -> "Time since it ran";
                };
            default -> Words.of(variant);
        };
    }

    private static String filter(Element filter, String variant) {
        return switch (variant) {
            case "Side" -> {
                String who = switch (filter.value("Relation").toLowerCase(Locale.ROOT)) {
                    case "enemy" -> "Enemies";
                    case "ally" -> "Allies";
                    default -> "Anyone";
                };
                yield filter.value("Side").isEmpty() ? who : who + " on side " + value(filter, "Side", "");
            }
            case "Geometry" ->
                switch (filter.value("Shape").toLowerCase(Locale.ROOT)) {
                    case "cone" -> "In a " + value(filter, "Angle", "90") + "° cone of " + metres(filter, "Radius");
                    case "rectangle" -> "In " + value(filter, "Width", "10") + " × " + metres(filter, "Height");
                    case "polygon" -> "In a polygon";
                    default -> "Within " + metres(filter, "Radius");
                };
            case "Tag" -> "Tagged " + value(filter, "Tag", "…");
            case "Visible" -> "In sight";
            default -> value(filter, "That", "Expression");
        };
    }

    private static String source(Element target, String variant) {
        return switch (variant) {
            case "Self" -> "The agent";
            case "Camera" -> "The camera";
            case "NamedEntity" -> "Entity " + value(target, "EntityName", "…");
            case "Variable" -> value(target, "VariableName", "Variable");
            case "Reference" -> value(target, "TargetName", "Reference");
            case "EntityPicker" -> "Entities";
            default ->
                switch (target.value("Points").toLowerCase(Locale.ROOT)) {
                    case "grid" -> "A grid within " + metres(target, "Radius");
                    case "markers" ->
                        target.value("Marker").isEmpty()
                                ? "All markers"
                                : "Markers called " + value(target, "Marker", "");
                    default -> value(target, "Count", "8") + " points at " + metres(target, "Radius");
                };
        };
    }

    private static String metres(Element element, String attribute) {
        String size = value(element, attribute, "10");
        return size.matches("[\\d.]+") ? size + " m" : size;
    }

    /** Returns an attribute without the braces of an expression. */
    public static String value(Element element, String attribute, String byDefault) {
        String written =
                element.value(attribute).replaceAll("^\\{([^{}]*)}$", "$1").strip();
        return written.isEmpty() ? byDefault : written;
    }
}
