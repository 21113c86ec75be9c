package dev.wits.runtime.link;

import dev.wits.program.Origin;
import dev.wits.program.Program;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LoadedProgram;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.schema.Problem;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Finds the object types that a program uses and a game lacks. Each is reported once, where it is first met. */
final class ObjectTypeCheck {
    private final ObjectClass.Source game;
    private final Map<String, Problem> errors = new LinkedHashMap<>();

    private ObjectTypeCheck(ObjectClass.Source game) {
        this.game = game;
    }

    static List<Problem> errors(LoadedProgram loaded, ObjectClass.Source game) {
        ObjectTypeCheck check = new ObjectTypeCheck(game);
        Program program = loaded.program();
        program.blackboards()
                .forEach((name, variables) -> check.all(variables.values(), () -> loaded.originOfBlackboard(name)));
        program.behaviors().values().forEach(behavior -> check.all(behavior.locals(), behavior.definition()::origin));
        program.definitions()
                .forEach(definition -> definition.forEach(
                        node -> node.gameExpressions().forEach(expr -> check.one(expr.type(), node::origin))));
        return List.copyOf(check.errors.values());
    }

    private void all(Collection<Variable> variables, Supplier<Origin> place) {
        variables.forEach(variable -> one(variable.type(), place));
    }

    private void one(ValueType type, Supplier<Origin> place) {
        ValueType item = type.itemOrSelf();
        if (item.isObject() && game.objectClass(item.name()) == null) {
            errors.computeIfAbsent(
                    item.name(),
                    name -> place.get()
                            .error("this game does not provide the object type " + Spelling.quote(name)
                                    + "; declare it with Library.Builder.objectType"));
        }
    }
}
