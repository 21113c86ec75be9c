package dev.wits.schema.declaration;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.xml.Element;

/** A variable that knows its declaration, as all those of a checked project do. */
public final class DeclaredVariable extends Variable {
    private final Element element;

    public DeclaredVariable(String name, ValueType type, Home home, Expr initial, Element element) {
        super(name, type, home, initial);
        this.element = element;
    }

    /** Returns the declaration of one of a checked project's variables. */
    public static Element elementOf(Variable variable) {
        return ((DeclaredVariable) variable).element;
    }
}
