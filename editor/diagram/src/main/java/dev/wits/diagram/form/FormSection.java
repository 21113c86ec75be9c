package dev.wits.diagram.form;

import dev.wits.diagram.DisplayText;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TestSteps;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The part of a form that lists one kind of part, such as a blackboard's variables. */
public record FormSection(ElementType part) {
    private static final int MOST_COLUMNS = 4;

    /** Returns the sections of an element's form. Comments and arguments need none: they are shown as fields. */
    public static List<FormSection> allOf(ElementType owner) {
        return owner.parts().stream()
                .filter(part -> !part.equals(Parts.COMMENT)
                        && !part.equals(Parts.ARGUMENT)
                        && !part.has(ElementType.Trait.OPAQUE))
                .map(FormSection::new)
                .toList();
    }

    /** Returns what one row is called. */
    public String noun() {
        if (part.equals(SetParts.EXTEND)) {
            return "extended set";
        }
        return part.equals(TestSteps.SET)
                ? "starting value"
                : DisplayText.of(part.name()).toLowerCase(Locale.ROOT);
    }

    /** Returns a sentence on what its rows are for. */
    public String help() {
        if (part.equals(Parts.PARAMETER)) {
            return "The values that are given wherever it is used.";
        }
        if (part.has(Trait.VARIABLE)) {
            return "The values that behaviours read and change.";
        }
        return part.equals(TestSteps.SET) ? "What variables hold when the agent is spawned." : part.help();
    }

    /** Returns whether each of its parts is a small form itself, and so does not fit a table. */
    public boolean isNested() {
        return !allOf(part).isEmpty();
    }

    /** Returns the attributes that have a column: the first few, and the one that explains the row, if there is one. */
    public List<String> columns() {
        List<String> names = part.attributes().stream().map(AttributeType::name).toList();
        return Stream.concat(names.stream().limit(MOST_COLUMNS), names.stream().filter("Help"::equals))
                .distinct()
                .toList();
    }

    /** Returns whether the last column is for a comment. */
    public boolean hasCommentColumn() {
        return part.parts().contains(Parts.COMMENT) && !columns().contains("Help");
    }
}
