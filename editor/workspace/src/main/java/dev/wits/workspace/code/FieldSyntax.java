package dev.wits.workspace.code;

import dev.wits.workspace.form.FormField;
import java.util.Set;

/** How the text of a box is read. */
public enum FieldSyntax {
    /** Plain text, or one of a field's choices. */
    PLAIN,
    /** Several of a field's choices, separated by commas. */
    LIST,
    EXPRESSION,
    /** A literal, or an expression in braces. */
    VALUE,
    /** Text with expressions in braces. */
    MESSAGE,
    SCRIPT;

    private static final Set<String> LISTS = Set.of("Initial", "To", "Event", "States", "Tags");

    public static FieldSyntax of(FormField field) {
        if (field.origin() == FormField.Origin.SCRIPT) {
            return SCRIPT;
        }
        return switch (field.type().form()) {
            case EXPRESSION, MEASURE, ASSIGNMENT -> EXPRESSION;
            case VALUE -> VALUE;
            case MESSAGE -> MESSAGE;
            case TEXT -> LISTS.contains(field.name()) ? LIST : PLAIN;
            case WORD, REFERENCE, FIXED, VARIABLE, OUTPUT -> PLAIN;
        };
    }

    /** Returns whether it can hold expressions. */
    public boolean isCode() {
        return this != PLAIN && this != LIST;
    }
}
