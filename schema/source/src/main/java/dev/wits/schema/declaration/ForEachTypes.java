package dev.wits.schema.declaration;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.util.Optional;

/** Works out the types of a {@code ForEach}, which go by what is written in it. It answers for half-built ones too. */
public record ForEachTypes(Element loop, Scope scope) {
    /** Returns one of its attributes, with the type that the list has here. */
    AttributeType typed(AttributeType attribute) {
        return attribute.takesAnyList()
                ? AttributeType.of(attribute.name(), attribute.form(), list(), attribute.help())
                : attribute;
    }

    /** Returns the type of the items, if a target or an expression settles that. */
    public Optional<ValueType> item() {
        return loop.hasAttribute("In") || loop.child(ScoringParts.TARGET).isEmpty()
                ? listInBraces().map(ValueType::item)
                : Optional.of(ValueType.TARGET);
    }

    /** A literal is read as a list of what the variable holds or, lacking a variable, as the texts that it is. */
    private ValueType list() {
        Variable into = scope.variables().get(loop.variable("Into"));
        return listInBraces()
                .orElseGet(() -> into == null
                        ? ValueType.STRING.list()
                        : into.type().itemOrSelf().list());
    }

    private Optional<ValueType> listInBraces() {
        String written = loop.value("In");
        if (!Expressions.isBraced(written)) {
            return Optional.empty();
        }
        try {
            String expression = written.strip().replaceAll("^\\{|}$", "");
            return Optional.of(Expressions.parse(expression, scope).type())
                    .filter(type -> type.isList() && !type.item().equals(ValueType.NULL));
        } catch (BadValue reportedWithTheAttribute) {
            return Optional.empty();
        }
    }
}
