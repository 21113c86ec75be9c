package dev.wits.importers.btcpp;

import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.InferredType.Use;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Turns a {@code LoopInt} or its like into a {@code ForEach}. Only a queue that is written out will do: the library
 * copies that at each start, whereas it uses up one on the blackboard, and sees what is added to it meanwhile.
 */
record LoopTranslator(XmlNode node, ValueType type, BlackboardKeys.Scope scope) {
    /** If it throws, it has not asked for the child. */
    OutputElement translate(Supplier<OutputElement> child) {
        SourceRef at = node.origin;
        String list = list(items());
        String key = BlackboardKeys.keyIn("value", node.take("value"))
                .orElseThrow(() -> new Untranslatable("its value names no key"));
        InferredType guess = requireNonNull(scope.write(key, at).variable());
        guess.isGiven(type);
        if (type.isNumber()) {
            guess.learn(type.equals(ValueType.INT) ? Use.INTEGER : Use.REAL);
        }
        ScriptValue variable = scope.read(key, at);
        OutputElement loop = new OutputElement("ForEach", at).with("In", list);
        if (variable.type().accepts(type)) {
            return loop.with("Into", variable.text()).add(child.get());
        }
        String item = scope.locals.add("item", type, "", at);
        String converted = type.equals(ValueType.INT) && variable.type().equals(ValueType.STRING)
                ? "toText(" + item + ", 0)"
                : ScriptValue.ofCall(item, type).as(variable.type()).text();
        return loop.with("Into", item)
                .add(OutputElement.sequence(at, OutputElement.set(variable.text(), converted, at), child.get()));
    }

    /** As in the library, a semicolon at the end begins no further item. */
    private List<String> items() {
        if (!node.unread().containsKey("queue")) {
            throw new Untranslatable("it has no queue");
        }
        String queue = node.take("queue");
        if (BlackboardKeys.keyIn("queue", queue).isPresent()) {
            throw new Untranslatable("it uses up a queue on the blackboard, which a ForEach does not");
        }
        List<String> items = new ArrayList<>(List.of(queue.split(";", -1)));
        if (items.get(items.size() - 1).isEmpty()) {
            items.remove(items.size() - 1);
        }
        return items;
    }

    private String list(List<String> items) {
        boolean areWords = items.stream().allMatch(item -> item.matches("\\w([\\w -]*\\w)?"));
        if (type.equals(ValueType.STRING) && areWords && !items.isEmpty()) {
            return String.join(", ", items);
        }
        String values = items.stream().map(this::value).collect(Collectors.joining(", "));
        return type.equals(ValueType.STRING) || items.isEmpty() ? "{[" + values + "]}" : values;
    }

    private String value(String item) {
        ScriptValue value = ScriptValue.ofText(item).as(type);
        if (!type.accepts(value.type())) {
            throw new Untranslatable(item + " is too large");
        }
        return value.text();
    }
}
