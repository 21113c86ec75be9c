package dev.wits.groovy;

import dev.wits.program.FactQuery;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import java.util.List;
import java.util.StringJoiner;

/** Writes the Groovy classes that give names their types. Nothing of a script's own text is in them. */
final class StubWriter {
    private static final String HEAD = """
            import dev.wits.groovy.Vector
            import dev.wits.runtime.Status
            import java.lang.StrictMath as Math
            @groovy.transform.CompileStatic(extensions = 'dev.wits.groovy.TypeRules')
            """;

    private StubWriter() {}

    /** Returns the property that stands for a name. Numbers keep clear of Groovy's keywords and its capitals. */
    static String accessor(int number) {
        return "name$" + number;
    }

    static String script(ScriptUnit draft) {
        StringBuilder code = new StringBuilder(HEAD).append("""
                class %s extends dev.wits.groovy.ScriptBase {
                    dev.wits.groovy.TargetBase $newTarget() { new Target() }
                    Target entity(String name) { (Target) $entity(name) }
                """.formatted(draft.className));
        if (draft.methods.stream().noneMatch(own -> own.getName().equals(Operation.IN_REGION.spelling()))) {
            code.append(
                    "boolean inRegion(dev.wits.groovy.ScriptPosition place, String name) { $inRegion(place, name) }\n");
        }
        List<Expr> used = draft.names.used();
        for (int i = 0; i < used.size(); i++) {
            if (used.get(i) instanceof Expr.Apply call && call.operation().readsFacts()) {
                code.append(factCall(call, i));
                continue;
            }
            GroovyType type = GroovyType.of(used.get(i).type());
            code.append(getter(type, accessor(i), i));
            code.append("void set" + capital(accessor(i)) + "(" + type.written() + " value) { $write(" + i
                    + ", value) }\n");
        }
        return code.append('}').toString();
    }

    static String factMethod(String function, int number) {
        return function + "$" + number;
    }

    /** Writes a method whose parameters have the types of the facts' values, so that Groovy checks what they are given. */
    private static String factCall(Expr.Apply call, int number) {
        StringJoiner parameters = new StringJoiner(", ");
        StringJoiner values = new StringJoiner(", ", "[", "]");
        int count = 0;
        for (Expr value : FactQuery.of(call).orElseThrow().given().values()) {
            String name = "value" + count++;
            parameters.add(GroovyType.of(value.type()).written() + " " + name);
            values.add(name);
        }
        String result = GroovyType.of(call.type()).read();
        return result + " " + factMethod(call.operation().spelling(), number) + "(" + parameters + ") { (" + result
                + ") $ask(" + number + ", " + values + ") }\n";
    }

    static String target(TargetProperties properties) {
        StringBuilder code = new StringBuilder(HEAD).append("class Target extends dev.wits.groovy.TargetBase {\n");
        List<Expr.Property> all = properties.all();
        for (int i = 0; i < all.size(); i++) {
            code.append(getter(GroovyType.of(all.get(i).type()), all.get(i).name(), i));
        }
        return code.append('}').toString();
    }

    private static String getter(GroovyType type, String name, int number) {
        return type.read() + " get" + capital(name) + "() { (" + type.read() + ") $read(" + number + ") }\n";
    }

    static String capital(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
