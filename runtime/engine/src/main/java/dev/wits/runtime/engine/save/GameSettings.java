package dev.wits.runtime.engine.save;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.expression.Expr;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a node gives the game's code, in a form that is equal across two versions of the files if it has not changed. */
final class GameSettings {
    private GameSettings() {}

    static List<?> of(CompiledNode node) {
        return List.of(node.text("Type"), of(node.arguments()), ofParts(node.parts(ScoringParts.TARGET)));
    }

    private static List<?> ofParts(List<CompiledNode> parts) {
        return parts.stream()
                .map(part -> List.of(part.type(), of(part.values()), of(part.arguments()), ofParts(part.parts())))
                .toList();
    }

    private static Map<String, List<?>> of(Map<String, Expr> settings) {
        Map<String, List<?>> plain = new HashMap<>();
        settings.forEach((name, value) -> plain.put(name, of(value)));
        return plain;
    }

    private static List<?> of(Expr expr) {
        return Arrays.asList(
                expr.getClass(),
                ownPart(expr),
                expr.operands().stream().map(GameSettings::of).toList());
    }

    private static @Nullable Object ownPart(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        } else if (expr instanceof Expr.Word word) {
            return word.word();
        } else if (expr instanceof Expr.RandomDuration range) {
            return List.of(range.shortest(), range.longest());
        } else if (expr instanceof Expr.Read read) {
            return read.variable().name();
        } else if (expr instanceof Expr.EventField field) {
            return field.name();
        } else if (expr instanceof Expr.Property property) {
            return List.of(property.name(), property.safe());
        }
        return expr instanceof Expr.Call call ? call.function().name() : ((Expr.Apply) expr).operation();
    }
}
