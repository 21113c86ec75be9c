package dev.wits.runtime.game;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of a game's enums, in the words that designers write. */
public final class EnumChoices<E extends Enum<E>> {
    private final Map<String, E> constants = new LinkedHashMap<>();
    private final Map<Object, String> words = new HashMap<>();
    private final ValueType type;

    public EnumChoices(Class<E> kind) {
        for (E constant : kind.getEnumConstants()) {
            constants.put(wordFor(constant), constant);
            words.put(constant, wordFor(constant));
        }
        type = ValueType.enumOf(kind.getSimpleName(), List.copyOf(constants.keySet()));
    }

    static String wordFor(Enum<?> constant) {
        return Arrays.stream(constant.name().split("_"))
                .filter(part -> !part.isEmpty())
                .map(part -> part.charAt(0) + part.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    public ValueType type() {
        return type;
    }

    E named(String word) {
        E constant = constants.get(word);
        if (constant == null) {
            throw new FaultException("the game has no " + type + " '" + word + "'; use one of " + constants.keySet());
        }
        return constant;
    }

    /** Returns the word for a constant. For null it is the first, as for a variable that has no default. */
    public String wordOf(@Nullable Object constant) {
        return words.getOrDefault(constant, type.values().get(0));
    }
}
