package dev.wits.runtime.source;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.value.ValueType;
import dev.wits.schema.Problem;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the parameters that files declare with another type than the game's code has. What designers wrote for one may
 * still be readable, and mean something else.
 */
final class StaleParameters {
    private StaleParameters() {}

    static List<Problem> in(Compilation compilation) {
        Declarations declarations = compilation.project().declarations();
        List<Problem> errors = new ArrayList<>();
        for (CheckedNode definition : compilation.project().definitions()) {
            Stream.of(Namespace.values())
                    .filter(namespace -> namespace != Namespace.EVENT
                            && definition.type().name().equals(namespace.declaredBy()))
                    .flatMap(namespace ->
                            compilation.program().palette().type(namespace, definition.text("Name")).stream())
                    .forEach(provided -> check(definition.element(), provided, declarations, errors));
        }
        return errors;
    }

    private static void check(Element copy, DeclaredType provided, Declarations declarations, List<Problem> errors) {
        for (Element written : copy.children("Parameter")) {
            Parameter asked = provided.parameter(written.value("Name")).orElse(null);
            ValueType type = declarations.valueType(written.value("Type")).orElse(null);
            if (asked != null && type != null && !fits(type, asked.type())) {
                errors.add(
                        written.error("the game's " + copy.value("Name") + (asked.isOutput() ? " writes " : " reads ")
                                + asked.name() + " as " + asked.type().withArticle()
                                + "; declare it so, or generate the palette again"));
            }
        }
    }

    private static boolean fits(ValueType declared, ValueType asked) {
        return (declared.kind() == asked.kind() && !asked.isList() && !asked.isObject()) || asked.accepts(declared);
    }
}
