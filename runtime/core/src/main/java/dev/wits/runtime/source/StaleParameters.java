package dev.wits.runtime.source;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.Problem;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Finds the parameters that files declare with another type than the game's code has. What designers wrote for one may
 * still be readable, and mean something else.
 */
final class StaleParameters {
    private StaleParameters() {}

    static List<Problem> in(Compilation compilation) {

        List<Problem> errors = new ArrayList<>();
        for (CheckedNode definition : compilation.project().definitions()) {
            Stream.of(Namespace.values())
                    .filter(namespace -> namespace != Namespace.EVENT
                            && definition.type().name().equals(namespace.declaredBy()))
                    .flatMap(namespace ->
                            compilation.program().palette().type(namespace, definition.text("Name")).stream())
                    .forEach(provided -> check(definition.element(), provided, compilation.project(), errors));
        }
        return errors;
    }

    private static void check(Element copy, DeclaredType provided, Project project, List<Problem> errors) {
        for (Element written : copy.children("Parameter")) {
            Parameter asked = provided.parameter(written.value("Name")).orElse(null);
            ValueType type =
                    project.declarations().valueType(written.value("Type")).orElse(null);
            if (asked != null
                    && type != null
                    && (!fits(type, asked.type()) || takesVariableForText(written, provided, asked, project))) {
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

    /** What a designer wrote as the name of a variable would be plain text to code that no longer writes to it. */
    private static boolean takesVariableForText(
            Element written, DeclaredType provided, Parameter asked, Project project) {
        return written.value("Direction").toLowerCase(Locale.ROOT).endsWith("out")
                && !asked.isOutput()
                && TypedNode.allIn(project.definitions()).stream()
                        .anyMatch(node -> node.type().typeNamespace() == provided.namespace()
                                && node.text("Type").equalsIgnoreCase(provided.name())
                                && node.arguments().get(asked.name()) instanceof Expr.Constant);
    }
}
