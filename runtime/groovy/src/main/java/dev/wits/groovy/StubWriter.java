package dev.wits.groovy;

import dev.wits.program.expression.Expr;
import java.util.List;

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
        List<Expr> used = draft.names.used();
        for (int i = 0; i < used.size(); i++) {
            GroovyType type = GroovyType.of(used.get(i).type());
            code.append(getter(type, accessor(i), i));
            code.append("void set" + capital(accessor(i)) + "(" + type.written() + " value) { $write(" + i
                    + ", value) }\n");
        }
        return code.append('}').toString();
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
