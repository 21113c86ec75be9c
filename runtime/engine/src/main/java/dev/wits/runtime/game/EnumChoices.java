package dev.wits.runtime.game;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** One of a game's enums, in the words that designers write. */
final class EnumChoices<E extends Enum<E>> {
    private final Map<String, E> constants = new LinkedHashMap<>();
    private final ValueType type;

    EnumChoices(Class<E> kind) {
        for (E constant : kind.getEnumConstants()) {
            constants.put(wordFor(constant), constant);
        }
        type = ValueType.enumOf(kind.getSimpleName(), List.copyOf(constants.keySet()));
    }

    static String wordFor(Enum<?> constant) {
        return Arrays.stream(constant.name().split("_"))
                .filter(part -> !part.isEmpty())
                .map(part -> part.charAt(0) + part.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    ValueType type() {
        return type;
    }

    E named(String word) {
        E constant = constants.get(word);
        if (constant == null) {
            throw new FaultException("the game has no " + type + " '" + word + "'; use one of " + constants.keySet());
        }
        return constant;
    }
}
