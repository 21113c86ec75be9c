package dev.wits.workspace.form;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Words what applies when a field is left empty. Where that is no plain value, the field's help says it: in a clause that ends
 * "if left out" or, for a default of zero that stands for something else, in one that begins "with 0,".
 */
public final class RealDefault {
    private static final String CLAUSE = "((?:[^;.]|\\.\\d)+?)";
    private static final Pattern LEFT_OUT = Pattern.compile("; " + CLAUSE + " if left out");
    private static final Pattern ZERO = Pattern.compile("; (?:with 0s?,|0 is) " + CLAUSE + "(?:\\.(?!\\d)|$)");
    private static final Pattern LAST_WORD = Pattern.compile("\\w+$");

    private RealDefault() {}

    /** Returns it, or "" if nothing takes the field's place. */
    public static String of(FormField field, Element element, Declarations declarations) {
        AttributeType type = field.type();
        if (type.defaultText().matches("0s?")) {
            return clause(ZERO, type.help())
                    .map(words -> LAST_WORD
                            .matcher(words)
                            .replaceFirst(last -> Matcher.quoteReplacement(
                                    ofProperty(last.group(), declarations).orElse(last.group()))))
                    .orElse(type.defaultText());
        }
        if (!type.defaultText().isEmpty()) {
            return type.defaultText();
        }
        return clause(LEFT_OUT, type.help())
                .or(() -> implied(field, element, declarations))
                .orElse("");
    }

    /** Returns what an entity has of a property if it is given none, as far as the game says. */
    public static Optional<String> ofProperty(String name, Declarations declarations) {
        return declarations.elements(Definitions.PROPERTY_TYPE).stream()
                .filter(property -> property.value("Name").equals(name))
                .findFirst()
                .flatMap(property -> clause(LEFT_OUT, property.value("Help")));
    }

    private static Optional<String> implied(FormField field, Element element, Declarations declarations) {
        if (field.origin() != FormField.Origin.PARAMETER) {
            return element.has(Trait.VARIABLE) && field.name().equals("Default") && !element.flag("Required")
                    ? declarations.valueType(element.value("Type")).flatMap(RealDefault::zeroOf)
                    : Optional.empty();
        }
        if (element.is(TestSteps.SCENARIO_ENTITY)) {
            return ofProperty(field.name(), declarations);
        }
        boolean passesItOn = element.isNode()
                || element.is(ScoringParts.FILTER)
                || element.has(Trait.CONSIDERATION)
                || element.has(Trait.TARGET);
        boolean isDeclared = element.type()
                .flatMap(type -> declarations.variantNamedBy(element, type))
                .isEmpty();
        return passesItOn && isDeclared && field.type().form() == Form.VALUE
                ? zeroOf(field.type().type())
                : Optional.empty();
    }

    private static Optional<String> zeroOf(ValueType type) {
        if (type.isList()) {
            return Optional.empty();
        } else if (type.isNumber()) {
            return Optional.of(type.equals(ValueType.DURATION) ? "0s" : "0");
        }
        return type.equals(ValueType.BOOL)
                ? Optional.of("false")
                : type.values().stream().findFirst();
    }

    private static Optional<String> clause(Pattern pattern, String help) {
        return pattern.matcher(help).results().map(found -> found.group(1)).findFirst();
    }
}
